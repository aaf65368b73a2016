// The driver bundles a panorama as its bytes.
declare module '*.hdr' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
