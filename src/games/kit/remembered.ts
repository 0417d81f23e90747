/** A pure function that works each text out once. It starts afresh when it holds `most` results. */
export function remembered<Result>(work: (text: string) => Result, most = 2000): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    const found = known.get(text);
    if (found !== undefined || known.has(text)) return found as Result;
    if (known.size >= most) known.clear();
    const result = work(text);
    known.set(text, result);
    return result;
  };
}
