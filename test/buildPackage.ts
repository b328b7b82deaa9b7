// Tests of the command and of workers run the built package, so it is built once, before any of them starts.
export { buildIfStale as setup } from '../scripts/build.js';
