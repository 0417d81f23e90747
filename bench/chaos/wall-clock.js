// Loaded into each bot of the chaos run, so that its wall clock can be set as a host's can. Timers are left alone.
const TrueDate = Date;
let error = Number(process.env.CLOCK_ERROR);
const now = () => TrueDate.now() + error;

globalThis.Date = new Proxy(TrueDate, {
  get: (target, key) => (key === 'now' ? now : target[key]),
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
});

process.on('message', (asked) => {
  if (!asked.startsWith('clock ')) return;
  error = Number(asked.slice('clock '.length));
  process.send(Date.now());
});
