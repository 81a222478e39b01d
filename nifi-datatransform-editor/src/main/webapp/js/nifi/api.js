/** NiFi's REST API, with the user's own login. */

/** Relative to the page, so that it holds behind a proxy's path. */
const API = "../nifi-api/";

/** NiFi has refused a request, or with status 0 could not be reached. */
export class Refusal extends Error {
  /** @param {number} status @param {string} reason */
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

/**
 * @template T
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export async function call(method, path, body) {
  const headers = new Headers({ Accept: "application/json", "Content-Type": "application/json" });
  // The login is a cookie that the browser sends by itself. NiFi wants this one as a header too, against forged requests.
  const token = /(?:^|; )(?:__Secure-)?Request-Token=([^;]+)/.exec(document.cookie)?.[1];
  if (token) {
    headers.set("Request-Token", token);
  }
  const response = await fetch(API + path, {
    method,
    headers,
    body: body ? JSON.stringify(body) : null,
    cache: "no-store",
    keepalive: method === "DELETE",
  }).catch(() => {
    throw new Refusal(0, "NiFi cannot be reached.");
  });
  if (!response.ok) {
    const isPage = response.headers.get("Content-Type")?.includes("html");
    throw new Refusal(
      response.status,
      (isPage ? "" : await response.text()) || `NiFi answered with status ${response.status}.`,
    );
  }
  return response.json();
}

/** What went wrong, and what to do. @param {unknown} error */
export function explanation(error) {
  const reason = error instanceof Error ? error.message : String(error);
  switch (error instanceof Refusal ? error.status : null) {
    case 401:
      return "Your login has ended. Log in to NiFi again in another tab, and come back to this one.";
    case 403:
      return `You lack a permission for this. NiFi says: ${reason}`;
    default:
      return reason;
  }
}
