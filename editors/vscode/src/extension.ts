import * as vscode from "vscode";
import { Lifetimes } from "./lifetimes";
import { Server } from "./server";

const server = new Server();

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const lifetimes = new Lifetimes(server);
  const restart = async () => {
    await server.restart();
    lifetimes.refresh();
  };
  context.subscriptions.push(
    lifetimes,
    vscode.commands.registerCommand("cajetac.restart", restart),
    vscode.window.onDidChangeActiveTextEditor(() => lifetimes.refresh()),
    vscode.window.onDidChangeTextEditorSelection(() => lifetimes.refresh()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document.languageId === "cajeta") {
        lifetimes.refresh();
      }
    }),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("cajetac.path") || change.affectsConfiguration("cajetac.arguments")) {
        await restart();
      } else if (change.affectsConfiguration("cajetac")) {
        lifetimes.refresh();
      }
    }),
  );
  await restart();
}

export function deactivate(): Promise<void> {
  return server.stop();
}
