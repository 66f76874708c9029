import { renderANSI, renderUnicodeCompact } from 'uqr';
import type { Plugin, PreviewServer, ViteDevServer } from 'vite';

/** What to print below the server's addresses. There are network addresses only with --host. */
export function invitation(networkUrls: readonly string[], colour: boolean): string {
  if (networkUrls.length === 0) return '\n  To open the page on a phone, run: npm start -- --host\n';
  // Drawn in the text's own colour, a code is inverted on light terminals, and some cameras then miss it.
  const draw = (url: string): string => (colour ? renderANSI(url) : renderUnicodeCompact(url, { border: 2 }));
  return networkUrls
    .map((url) => `\n  On a phone in the same network, scan this to open ${url}\n\n${draw(url)}\n`)
    .join('');
}

export function qrCode(): Plugin {
  const announce = (server: PreviewServer | ViteDevServer): void => {
    const printUrls = server.printUrls.bind(server);
    server.printUrls = () => {
      printUrls();
      server.config.logger.info(invitation(server.resolvedUrls?.network ?? [], process.stdout.isTTY));
    };
  };
  return { name: 'fieldcurve:qr-code', configureServer: announce, configurePreviewServer: announce };
}
