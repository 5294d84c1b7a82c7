// Files that the build has zipped.

export async function unpack(url: string): Promise<Response> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} answered ${status}`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip")));
}

export async function compile(url: string): Promise<WebAssembly.Module> {
  const bytes = await (await unpack(url)).arrayBuffer();
  if (!WebAssembly.validate(bytes)) throw new Error("this browser lacks WebAssembly SIMD");
  return WebAssembly.compile(bytes);
}

/** Does some work at the first call, and again only if it has failed. */
export function once<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= work().catch((error) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}
