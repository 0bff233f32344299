package dev.cajetac.cli;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * The build step that gives picocli's classes stack maps. They are Java 5's, which the JVM's class
 * cache leaves out, and loading them would be a third of a short run.
 */
public final class StackMaps {
  private StackMaps() {}

  /** Takes a jar whose classes are on the class path, and rewrites it. */
  public static void main(String[] args) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]));
        Stream<Path> files = Files.walk(jar.getPath("/picocli"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        // The date stays, so that each build gives the same jar.
        FileTime date = Files.getLastModifiedTime(file);
        Files.write(file, withStackMaps(Files.readAllBytes(file)));
        Files.setLastModifiedTime(file, date);
      }
    }
  }

  private static byte[] withStackMaps(byte[] classFile) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    ClassVisitor upgrade =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public void visit(
              int version, int access, String name, String generic, String base, String[] faces) {
            super.visit(Opcodes.V1_7, access, name, generic, base, faces);
          }
        };
    new ClassReader(classFile).accept(upgrade, 0);
    return writer.toByteArray();
  }
}
