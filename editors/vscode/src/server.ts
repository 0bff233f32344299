import { execFile } from "node:child_process";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

/** The `cajetac lsp` process, as the settings describe it. */
export class Server {
  private client: LanguageClient | undefined;
  private log: vscode.LogOutputChannel | undefined;
  // One start or stop at a time, or a quick change of settings would leave a process behind.
  private turn = Promise.resolve();

  get running(): LanguageClient | undefined {
    return this.client?.isRunning() ? this.client : undefined;
  }

  restart(): Promise<void> {
    this.turn = this.stop().then(() => this.start());
    return this.turn;
  }

  stop(): Promise<void> {
    // A server that does not answer is killed by the client, which then rejects.
    this.turn = this.turn.then(() => this.running?.dispose()).catch(() => {});
    return this.turn;
  }

  private async start(): Promise<void> {
    const settings = vscode.workspace.getConfiguration("cajetac");
    const command = settings.get("path", "cajetac");
    const args = ["lsp", ...settings.get<string[]>("arguments", [])];
    try {
      // The client's own messages would not say what is missing, be it cajetac or Java.
      await promisify(execFile)(command, ["--version"]);
    } catch (failure) {
      void explain(command, failure as NodeJS.ErrnoException & { stderr?: string });
      return;
    }
    this.log ??= vscode.window.createOutputChannel("cajetac", { log: true });
    this.client = new LanguageClient(
      "cajetac",
      { command, args },
      { documentSelector: [{ scheme: "file", language: "cajeta" }], outputChannel: this.log },
    );
    await this.client.start();
  }
}

async function explain(command: string, failure: NodeJS.ErrnoException & { stderr?: string }): Promise<void> {
  const reason = failure.code === "ENOENT" ? "there is no such command." : failure.stderr?.trim() || failure.message;
  if (await vscode.window.showErrorMessage(`Cannot run ${command}: ${reason}`, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "cajetac");
  }
}
