import * as vscode from "vscode";
import { type Range, RequestType, type TextDocumentPositionParams } from "vscode-languageclient/node";
import type { Server } from "./server";

// Line styles differ too, for those who cannot tell the colours apart.
const STYLES = {
  owns: { color: "cajetac.owns", line: "solid" },
  "may-own": { color: "cajetac.owns", line: "dashed" },
  borrows: { color: "cajetac.borrows", line: "double" },
  moved: { color: "cajetac.moved", line: "dotted" },
};

interface Stretch {
  range: Range;
  state: keyof typeof STYLES;
}

const LIFETIME = new RequestType<TextDocumentPositionParams, Stretch[] | null, void>("cajetac/lifetime");

/** How long the cursor must rest, so that typing and scrolling ask for nothing. */
const REST_MILLISECONDS = 200;

/** Underlines the lifetime of the variable at the cursor. */
export class Lifetimes implements vscode.Disposable {
  private readonly underlines = Object.entries(STYLES).map(([state, { color, line }]) => ({
    state,
    type: vscode.window.createTextEditorDecorationType({
      borderColor: new vscode.ThemeColor(color),
      borderStyle: line,
      borderWidth: `0 0 ${line === "double" ? 3 : 2}px 0`,
    }),
  }));
  private timer: NodeJS.Timeout | undefined;
  private request = new vscode.CancellationTokenSource();

  constructor(private readonly server: Server) {}

  refresh(): void {
    this.cancel();
    this.request = new vscode.CancellationTokenSource();
    const { token } = this.request;
    this.timer = setTimeout(() => this.show(token), REST_MILLISECONDS);
  }

  private async show(token: vscode.CancellationToken): Promise<void> {
    const active = vscode.window.activeTextEditor;
    const stretches = active ? await this.ask(active, token) : [];
    if (token.isCancellationRequested) {
      return;
    }
    for (const editor of vscode.window.visibleTextEditors) {
      for (const { state, type } of this.underlines) {
        const ranges = stretches
          .filter((stretch) => editor === active && stretch.state === state)
          .map(({ range: { start, end } }) => new vscode.Range(start.line, start.character, end.line, end.character));
        editor.setDecorations(type, ranges);
      }
    }
  }

  private async ask({ document, selection }: vscode.TextEditor, token: vscode.CancellationToken): Promise<Stretch[]> {
    const client = this.server.running;
    const isWanted = vscode.workspace.getConfiguration("cajetac").get("underlineLifetimes", true);
    if (!client || !isWanted || document.languageId !== "cajeta") {
      return [];
    }
    const place = client.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
    // A request fails if it is cancelled or the server stops, and the server logs its own failures.
    return (await client.sendRequest(LIFETIME, place, token).catch(() => null)) ?? [];
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.request.cancel();
    this.request.dispose();
  }

  dispose(): void {
    this.cancel();
    for (const { type } of this.underlines) {
      type.dispose();
    }
  }
}
