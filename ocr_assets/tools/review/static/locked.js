// A bookmark or an older tab finds the current session, which only pages of this very port can read.
const root = localStorage.getItem("root");
if (root && !location.pathname.startsWith(root)) {
  location.replace(root + location.pathname.replace(/^\/session-\w+/, "") + location.search);
}
