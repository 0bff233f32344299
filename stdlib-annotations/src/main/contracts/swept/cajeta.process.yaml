format: 1
classes:
  cajeta.process.Command:
    declaration: class Command
    methods:
      "Command(#cajeta.lang.String[] argv)":
        - moves argv to this.argv
      "void captureStderr()": []
      "void captureStdout()": []
      "void environment(#cajeta.lang.String[] entries)":
        - clears this.env
        - drops this.env
        - moves entries to this.env
      "void pipeStderr()": []
      "void pipeStdin()": []
      "void pipeStdout()": []
      "#cajeta.process.ProcessResult run()":
        - throws
        - reads this.argv[?]
        - reads this.cwd
        - reads this.env[?]
        - reads this.stdinData
      "#cajeta.process.Process start()":
        - creates new1 as cajeta.process.Process
        - creates new3 as cajeta.concurrent.Semaphore
        - creates new4 as cajeta.process.Pipe
        - moves new1 to result
        - moves new2 to new1.pipes
        - moves new3 to new1.statusLock
        - moves new4 to new2[?]
        - reads this.argv[?]
        - reads this.cwd
        - reads this.env[?]
      "void stdinBytes(#int8[] data, int32 len)":
        - clears this.stdinData
        - drops this.stdinData
        - moves data to this.stdinData
      "void timeoutMillis(int64 ms)": []
      "void workingDir(#cajeta.lang.String dir)":
        - clears this.cwd
        - drops this.cwd
        - moves dir to this.cwd
  cajeta.process.Exchange:
    declaration: final class Exchange
    methods:
      "Exchange(int8[] input, int32 length)": []
      "#int8[] output(int32 descriptor)":
        - reads this.buffers[?].data
      "boolean run(cajeta.process.Pipe[] pipes, int64 deadline)":
        - throws
        - drops this.buffers[?].data when returned or threw
        - moves new1 to this.buffers[?].data when returned or threw
        - reads pipes[?]
        - reads this.buffers[?].data
        - rereads pipes
  cajeta.process.Pipe:
    declaration: final class Pipe
    methods:
      "Pipe(cajeta.process.Pipe other)": []
      "Pipe(int32 fd)": []
      "int64 attempt(int8[] bytes, int64 offset, int64 length, int32 direction)": []
      "void close()": []
      "int32 fd()": []
      "int32 transfer(int8[] bytes, int32 offset, int32 length, int32 direction)":
        - throws
      "static boolean wouldBlock(int64 result)": []
      "~Pipe()": []
  cajeta.process.PipeReader:
    declaration: final class PipeReader extends cajeta.io.file.FileReader
    methods:
      "PipeReader(cajeta.process.Pipe pipe)":
        - creates new1 as cajeta.io.file.File
        - creates new2 as cajeta.process.Pipe
        - moves new1 to this.file
        - moves new2 to this.pipe
      "void close()":
        - reads this.pipe
      "int32 read(int8[] buf, int32 max)":
        - throws
        - reads this.pipe
  cajeta.process.PipeWriter:
    declaration: final class PipeWriter extends cajeta.io.file.FileWriter
    methods:
      "PipeWriter(cajeta.process.Pipe pipe)":
        - creates new1 as cajeta.io.file.File
        - creates new2 as cajeta.process.Pipe
        - moves new1 to this.file
        - moves new2 to this.pipe
      "void close()":
        - reads this.pipe
      "void write(int8[] data, int32 len)":
        - throws
        - reads this.pipe
  cajeta.process.Process:
    declaration: class Process
    methods:
      "Process()":
        - creates new2 as cajeta.concurrent.Semaphore
        - creates new3 as cajeta.process.Pipe
        - moves new1 to this.pipes
        - moves new2 to this.statusLock
        - moves new3 to new1[?]
      "void close()":
        - throws
        - reads this.statusLock
      "void kill()":
        - throws
        - reads this.statusLock
      "boolean launched()": []
      "static #cajeta.process.Process of(int32 child, int32[] fds)":
        - creates new1 as cajeta.process.Process
        - creates new3 as cajeta.concurrent.Semaphore
        - creates new4 as cajeta.process.Pipe
        - moves new1 to result
        - moves new2 to new1.pipes
        - moves new3 to new1.statusLock
        - moves new4 to new2[?]
      "int32 pid()": []
      "#cajeta.io.file.FileReader stderr()":
        - creates new1 as cajeta.process.PipeReader
        - creates new2 as cajeta.io.file.File
        - creates new3 as cajeta.process.Pipe
        - moves new1 to result
        - moves new2 to new1.file
        - moves new3 to new1.pipe
        - reads this.pipes[?]
      "#cajeta.io.file.FileWriter stdin()":
        - creates new1 as cajeta.process.PipeWriter
        - creates new2 as cajeta.io.file.File
        - creates new3 as cajeta.process.Pipe
        - moves new1 to result
        - moves new2 to new1.file
        - moves new3 to new1.pipe
        - reads this.pipes[?]
      "#cajeta.io.file.FileReader stdout()":
        - creates new1 as cajeta.process.PipeReader
        - creates new2 as cajeta.io.file.File
        - creates new3 as cajeta.process.Pipe
        - moves new1 to result
        - moves new2 to new1.file
        - moves new3 to new1.pipe
        - reads this.pipes[?]
      "#cajeta.process.ProcessResult waitFor()":
        - throws
        - reads this.statusLock
      "#cajeta.process.ProcessResult waitMillis(int64 ms)":
        - throws
        - reads this.statusLock
      "#cajeta.process.ProcessResult waitUntil(int64 deadline)":
        - throws
        - reads this.statusLock
      "~Process()":
        - throws
        - reads this.statusLock
  cajeta.process.ProcessResult:
    declaration: class ProcessResult
    methods:
      "ProcessResult()": []
      "int32 code()": []
      "int32 exitCode()": []
      "boolean exited()": []
      "boolean launched()": []
      "int32 signal()": []
      "boolean signaled()": []
      "int8[] stderr()":
        - lends this.errBytes to result
      "int8[] stdout()":
        - lends this.outBytes to result
      "boolean timedOut()": []
