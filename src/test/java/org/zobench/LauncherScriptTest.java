package org.zobench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs bin/zobench against stand-ins for the JDKs and tools of other systems. */
@DisabledOnOs(OS.WINDOWS)
class LauncherScriptTest {
  @TempDir Path folder;
  private final ProcessBuilder launcher = new ProcessBuilder().redirectErrorStream(true);

  @BeforeEach
  void install() throws IOException {
    FileUtils.copyDirectory(Path.of("src/dist").toFile(), folder.resolve("my zobench").toFile());
    launcher.command("bash", folder.resolve("my zobench/bin/zobench").toString());
  }

  private static void writeScript(Path file, String body) throws IOException {
    Files.createDirectories(file.getParent());
    assertTrue(Files.writeString(file, "#!/bin/sh\n" + body).toFile().setExecutable(true));
  }

  /** Makes a JDK whose java reports its home if asked, and else prints its command line. */
  private Path jdk(String version, String lineEnd) throws IOException {
    Path home = folder.resolve("real jdk");
    writeScript(
        home.resolve("bin/java"),
        "case $1 in -XshowSettings*) printf '    java.home = %s%s' >&2; exit; esac\n"
                .formatted(home, lineEnd)
            + "printf '%s\\n' \"$0\" \"$@\"\n");
    Files.write(home.resolve("release"), List.of("JAVA_VERSION=\"" + version + "\""));
    return home;
  }

  private List<String> javaCommand(Path javaHome) throws IOException {
    launcher.environment().put("JAVA_HOME", javaHome.toString());
    return launcher.start().inputReader(UTF_8).lines().toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\\n", "\\r\\n"})
  void followsAJavaHomeThatHoldsOnlyLinks(String lineEnd) throws IOException {
    Path java = jdk("25.0.1", lineEnd).resolve("bin/java");
    Path prefix = folder.resolve("opt/openjdk@25");
    Files.createSymbolicLink(Files.createDirectories(prefix.resolve("bin")).resolve("java"), java);
    assertEquals(java.toString(), javaCommand(prefix).get(0));
  }

  @Test
  void saysSoWhenJavaHomeHoldsNoJava() throws IOException {
    assertTrue(javaCommand(folder).get(0).startsWith("zobench: JAVA_HOME is not a JDK"));
  }

  @ParameterizedTest
  @CsvSource({"msys, C:", "cygwin, C:", "darwin23, ''"})
  void givesJavaOnWindowsAWindowsClassPath(String system, String drive) throws IOException {
    writeScript(folder.resolve("bin/cygpath"), "[ \"$1\" = -m ] && echo \"C:$2\"\n");
    launcher.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    launcher.environment().put("OSTYPE", system);
    List<String> command = javaCommand(jdk("26", "\\n"));
    assertEquals(drive + folder + "/my zobench/lib/*", command.get(command.indexOf("-cp") + 1));
  }

  @Test
  void passesOverAJdkThatIsTooOld() throws IOException {
    Path old = jdk("21.0.1", "\\n");
    List<String> lines = javaCommand(old);
    assertTrue(lines.get(0).startsWith("zobench: JAVA_HOME is not a JDK 25 or newer"));
    assertFalse(lines.contains(old.resolve("bin/java").toString()));
  }
}
