package dev.cajetac.sanitizer.backend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.llvm.global.LLVM.LLVMCodeGenLevelDefault;
import static org.bytedeco.llvm.global.LLVM.LLVMCodeGenLevelLess;
import static org.bytedeco.llvm.global.LLVM.LLVMCodeGenLevelNone;
import static org.bytedeco.llvm.global.LLVM.LLVMCodeModelDefault;
import static org.bytedeco.llvm.global.LLVM.LLVMContextCreate;
import static org.bytedeco.llvm.global.LLVM.LLVMContextDispose;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateMemoryBufferWithMemoryRangeCopy;
import static org.bytedeco.llvm.global.LLVM.LLVMCreatePassBuilderOptions;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateTargetMachine;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeMemoryBuffer;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeMessage;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposePassBuilderOptions;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeTargetMachine;
import static org.bytedeco.llvm.global.LLVM.LLVMGetBufferSize;
import static org.bytedeco.llvm.global.LLVM.LLVMGetBufferStart;
import static org.bytedeco.llvm.global.LLVM.LLVMGetErrorMessage;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTargetFromName;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86AsmPrinter;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86Target;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86TargetInfo;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86TargetMC;
import static org.bytedeco.llvm.global.LLVM.LLVMLinkModules2;
import static org.bytedeco.llvm.global.LLVM.LLVMObjectFile;
import static org.bytedeco.llvm.global.LLVM.LLVMParseCommandLineOptions;
import static org.bytedeco.llvm.global.LLVM.LLVMParseIRInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMPassBuilderOptionsSetInlinerThreshold;
import static org.bytedeco.llvm.global.LLVM.LLVMPassBuilderOptionsSetLoopInterleaving;
import static org.bytedeco.llvm.global.LLVM.LLVMPassBuilderOptionsSetLoopVectorization;
import static org.bytedeco.llvm.global.LLVM.LLVMPassBuilderOptionsSetSLPVectorization;
import static org.bytedeco.llvm.global.LLVM.LLVMPrintModuleToString;
import static org.bytedeco.llvm.global.LLVM.LLVMRelocPIC;
import static org.bytedeco.llvm.global.LLVM.LLVMReturnStatusAction;
import static org.bytedeco.llvm.global.LLVM.LLVMRunPasses;
import static org.bytedeco.llvm.global.LLVM.LLVMRunPassesOnFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMSetTargetMachineFastISel;
import static org.bytedeco.llvm.global.LLVM.LLVMTargetMachineEmitToMemoryBuffer;
import static org.bytedeco.llvm.global.LLVM.LLVMVerifyFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMVerifyModule;

import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.llvm.Effort;
import dev.cajetac.sanitizer.llvm.ModuleText;
import dev.cajetac.sanitizer.options.BuildException;
import dev.cajetac.sanitizer.options.BuildOptions;
import dev.cajetac.sanitizer.options.Optimisation;
import java.io.File;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMErrorRef;
import org.bytedeco.llvm.LLVM.LLVMMemoryBufferRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMPassBuilderOptionsRef;
import org.bytedeco.llvm.LLVM.LLVMTargetMachineRef;
import org.bytedeco.llvm.LLVM.LLVMTargetRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/** Optimises and compiles LLVM IR. No other package touches JavaCPP. */
public final class Llvm {
  private static final String TRIPLE = "x86_64-unknown-linux-gnu";
  private static final String TARGET =
      "target datalayout = \"e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"
          + "-n8:16:32:64-S128\"\ntarget triple = \""
          + TRIPLE
          + "\"\n";

  /** LLVM's 225 suits C. It counts the cold half of each check, and leaves accessors as calls. */
  private static final int INLINE_THRESHOLD = 750;

  private static final String QUICK_PASSES =
      "always-inline,function(sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,"
          + "loop-mssa(loop-rotate,licm),early-cse<memssa>,simplifycfg)";

  private static final FutureTask<Boolean> LOADING = new FutureTask<>(Llvm::initialize, true);

  private Llvm() {}

  /** Starts to load LLVM's native code, which takes about as long as reading a small program. */
  public static void loadInBackground() {
    // No daemon: exiting while a shared library initializes can crash the process.
    new Thread(LOADING, "load LLVM").start();
  }

  private static void load() {
    LOADING.run();
    try {
      LOADING.get();
    } catch (ExecutionException e) {
      String reason =
          Objects.requireNonNullElse(e.getCause(), e).toString().lines().findFirst().orElse("");
      throw new BuildException(
          "cannot load LLVM, which needs its native jar and glibc 2.34: " + reason, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new BuildException("the build was interrupted", e);
    }
  }

  private static void initialize() {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
    LLVMInitializeX86AsmPrinter();
    // The parser would verify each module, to see whether an old LLVM wrote it. Tracking
    // variables by instruction costs time even where there are none.
    String[] arguments = {
      "cajetac", "-disable-auto-upgrade-debug-info", "-experimental-debug-variable-locations=false"
    };
    LLVMParseCommandLineOptions(
        arguments.length, new PointerPointer<>(arguments), new BytePointer(""));
  }

  /** The module as an object file. Threads may call this side by side. */
  public static byte[] compile(ModuleText text, BuildOptions options) {
    load();
    LLVMContextRef context = LLVMContextCreate();
    LLVMTargetMachineRef machine = targetMachine(text.effort());
    try {
      return emit(optimised(context, text, machine, options), machine);
    } finally {
      LLVMDisposeTargetMachine(machine);
      LLVMContextDispose(context);
    }
  }

  /** The modules as the text of one, after optimisation. */
  public static String optimise(List<ModuleText> texts, BuildOptions options) {
    load();
    LLVMContextRef context = LLVMContextCreate();
    LLVMTargetMachineRef machine = targetMachine(Effort.FULL);
    try {
      LLVMModuleRef whole = optimised(context, texts.getFirst(), machine, options);
      for (ModuleText text : texts.subList(1, texts.size())) {
        if (LLVMLinkModules2(whole, optimised(context, text, machine, options)) != 0) {
          throw new IllegalStateException("the generated modules do not fit together");
        }
      }
      return take(LLVMPrintModuleToString(whole));
    } finally {
      LLVMDisposeTargetMachine(machine);
      LLVMContextDispose(context);
    }
  }

  /** All that decides a module's object besides its text. */
  public static String settings(Effort effort, BuildOptions options) {
    return List.of(
            version(), TARGET, effort, passes(effort), copiesLoops(effort, options), options.mode())
        .toString();
  }

  /** Changes with the jar of this code, and with LLVM's, whose name has its version. */
  private static String version() {
    File own = new File(locationOf(Llvm.class).getPath());
    return own.length() + " " + own.lastModified() + " " + locationOf(LLVMModuleRef.class);
  }

  private static URI locationOf(Class<?> type) {
    return URI.create(type.getProtectionDomain().getCodeSource().getLocation().toExternalForm());
  }

  private static String passes(Effort effort) {
    return switch (effort) {
      case NONE -> "";
      case QUICK -> QUICK_PASSES;
      case FULL -> "default<O2>";
    };
  }

  private static boolean copiesLoops(Effort effort, BuildOptions options) {
    return effort == Effort.FULL && options.applies(Optimisation.LOOP_COPIES);
  }

  private static LLVMModuleRef optimised(
      LLVMContextRef context, ModuleText text, LLVMTargetMachineRef machine, BuildOptions options) {
    LLVMModuleRef module = parse(context, TARGET + text.text());
    runPasses(module, machine, text.effort(), options);
    return module;
  }

  private static LLVMTargetMachineRef targetMachine(Effort effort) {
    LLVMTargetRef target = LLVMGetTargetFromName("x86-64");
    int level =
        switch (effort) {
          case NONE -> LLVMCodeGenLevelNone;
          case QUICK -> LLVMCodeGenLevelLess;
          case FULL -> LLVMCodeGenLevelDefault;
        };
    LLVMTargetMachineRef machine =
        LLVMCreateTargetMachine(
            target, TRIPLE, "x86-64", "", level, LLVMRelocPIC, LLVMCodeModelDefault);
    if (effort == Effort.QUICK) {
      LLVMSetTargetMachineFastISel(machine, 1);
    }
    return machine;
  }

  private static LLVMModuleRef parse(LLVMContextRef context, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    LLVMModuleRef module = new LLVMModuleRef();
    BytePointer error = new BytePointer();
    try (BytePointer data = new BytePointer(bytes);
        BytePointer name = new BytePointer("program")) {
      LLVMMemoryBufferRef buffer =
          LLVMCreateMemoryBufferWithMemoryRangeCopy(data, bytes.length, name);
      if (LLVMParseIRInContext(context, buffer, module, error) != 0
          || LLVMVerifyModule(module, LLVMReturnStatusAction, error) != 0) {
        throw new IllegalStateException("the generated LLVM IR is invalid: " + take(error));
      }
    }
    return module;
  }

  private static void runPasses(
      LLVMModuleRef module, LLVMTargetMachineRef machine, Effort effort, BuildOptions options) {
    LLVMPassBuilderOptionsRef settings = LLVMCreatePassBuilderOptions();
    LLVMPassBuilderOptionsSetLoopVectorization(settings, 1);
    LLVMPassBuilderOptionsSetLoopInterleaving(settings, 1);
    LLVMPassBuilderOptionsSetSLPVectorization(settings, 1);
    LLVMPassBuilderOptionsSetInlinerThreshold(settings, INLINE_THRESHOLD);
    try {
      if (effort != Effort.NONE) {
        requireSuccess(LLVMRunPasses(module, passes(effort), machine, settings));
      }
      if (copiesLoops(effort, options)) {
        requireSuccess(LLVMRunPasses(module, UncheckedLoops.PREPARATION, machine, settings));
        for (LLVMValueRef changed : UncheckedLoops.addTo(module)) {
          if (LLVMVerifyFunction(changed, LLVMReturnStatusAction) != 0) {
            throw new IllegalStateException("the copy of a loop is invalid LLVM IR");
          }
          requireSuccess(
              LLVMRunPassesOnFunction(changed, UncheckedLoops.CLEAN_UP, machine, settings));
        }
      }
      if (options.mode() == RuntimeMode.ADDRESS) {
        requireSuccess(LLVMRunPasses(module, "asan", machine, settings));
      }
    } finally {
      LLVMDisposePassBuilderOptions(settings);
    }
  }

  private static void requireSuccess(@Nullable LLVMErrorRef error) {
    if (error != null) {
      throw new IllegalStateException("LLVM failed: " + LLVMGetErrorMessage(error).getString());
    }
  }

  private static byte[] emit(LLVMModuleRef module, LLVMTargetMachineRef machine) {
    LLVMMemoryBufferRef buffer = new LLVMMemoryBufferRef();
    BytePointer error = new BytePointer();
    if (LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMObjectFile, error, buffer) != 0) {
      throw new IllegalStateException("LLVM failed: " + take(error));
    }
    byte[] object = new byte[Math.toIntExact(LLVMGetBufferSize(buffer))];
    LLVMGetBufferStart(buffer).get(object);
    LLVMDisposeMemoryBuffer(buffer);
    return object;
  }

  private static String take(BytePointer message) {
    String text = message.getString(UTF_8);
    LLVMDisposeMessage(message);
    return text;
  }
}
