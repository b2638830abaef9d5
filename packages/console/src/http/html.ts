import { createHash } from "node:crypto";
import type { PageAssets } from "../page-assets.js";

/** One document that needs no other, and a policy under which nothing else can run or load. */
export interface Html {
  readonly text: string;
  readonly policy: string;
}

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><rect width='24' height='24' rx='6' fill='%233b5bdb'/>" +
  "<path d='M6.5 12.5l4 4 7-8.5' fill='none' stroke='white' stroke-width='2.6' stroke-linecap='round' stroke-linejoin='round'/></svg>";

export function appHtml({ script, style }: PageAssets): Html {
  const body = `<div id="app"></div><noscript>The console needs JavaScript.</noscript><script>${script}</script>`;
  return html(
    style,
    body,
    `script-src ${hashOf(script)}; connect-src 'self'; require-trusted-types-for 'script'`,
  );
}

/** `sentence` must be our own, since it is not escaped. */
export function refusalHtml({ style }: PageAssets, sentence: string): Html {
  return html(
    style,
    `<main><div class="card empty"><h1>Ackord console</h1><p>${sentence}.</p></div></main>`,
    "",
  );
}

function html(style: string, body: string, allowed: string): Html {
  return {
    text:
      '<!doctype html><html lang="en"><head><meta charset="utf-8">' +
      '<meta name="viewport" content="width=device-width, initial-scale=1"><title>Ackord console</title>' +
      `<link rel="icon" href="data:image/svg+xml,${ICON}"><style>${style}</style></head><body>${body}</body></html>`,
    policy:
      `default-src 'none'; style-src ${hashOf(style)}; img-src data:; base-uri 'none'; form-action 'none'; ` +
      `frame-ancestors 'none'; ${allowed}`,
  };
}

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}
