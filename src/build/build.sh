#!/usr/bin/env bash
# build.sh CHECKSUM JDK_VERSION builds what run-bench.sh runs, and stamps it with the checksum of
# its sources. run-bench.sh calls it in the project's folder, and holds the build lock meanwhile.
set -eu

stamp=target/zobench-bin/sources.cksum
# The build that held the lock before may have done the work.
if [ -x target/zobench-bin/zobench/bin/zobench ] && [ "$(cat "$stamp" 2>/dev/null)" = "$1" ]; then
  exit 0
fi

echo "Building zobench on JDK $2 ..." >&2
# The stamp goes first and comes back last, so that half a build never passes for a whole one.
rm -rf "$stamp" target/{zobench-bin,zobench.jar,classes,generated-sources}
if ! log=$(mvn --batch-mode --quiet -Dmaven.test.skip -DlauncherOnly package 2>&1); then
  printf '%s\nzobench: the build failed\n' "$log" >&2
  exit 1
fi
# An archive of the classes that one small command loads shortens every later start. zobench runs without it too.
home=target/zobench-bin/zobench
MNIST_DIR='' JAVA_OPTS=-XX:ArchiveClassesAtExit=$home/lib/classes.jsa "$home/bin/zobench" eval --rows 500 --json \
  >/dev/null 2>&1 || rm -f "$home/lib/classes.jsa"
echo "$1" >"$stamp"
