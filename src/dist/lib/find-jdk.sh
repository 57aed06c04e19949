# shellcheck shell=bash
# Shared by run-bench.sh and bin/zobench. Works in bash 3.2.

# Prints the feature release of the Java in a folder, such as 25, or 0 if it lacks the given tool.
jdk_version_of() {
  local version=
  if [ -x "$1/bin/$2" ] && [ -f "$1/release" ]; then
    version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release")
  fi
  echo "${version:-0}"
}

# Prints the home of a java command, which may be a link or a version manager's shim.
jdk_home_of() {
  "$1" -XshowSettings:properties -version 2>&1 | tr -d '\r' | sed -n 's/^ *java\.home = //p'
}

# Prints a path as Java takes it. Git Bash converts some arguments by itself, and Cygwin none.
native_path() {
  case $OSTYPE in
    msys* | cygwin*) cygpath -m "$1" ;;
    *) printf '%s\n' "$1" ;;
  esac
}

# Sets jdk_home and jdk_version: JAVA_HOME if it is 25 or newer, else the newest that has the tool.
find_jdk() {
  local tool=$1 candidate version
  jdk_home=${JAVA_HOME:-}
  # Homebrew's prefix, like /usr, holds only links into the real home.
  if [ -n "$jdk_home" ] && [ ! -f "$jdk_home/release" ]; then
    jdk_home=$(jdk_home_of "$jdk_home/bin/java")
  fi
  jdk_version=$(jdk_version_of "${jdk_home:-/nonexistent}" "$tool")
  if [ "$jdk_version" -lt 25 ]; then
    if [ -n "${JAVA_HOME:-}" ]; then
      echo "zobench: JAVA_HOME is not a JDK 25 or newer; looking for another" >&2
    fi
    for candidate in "$(jdk_home_of java)" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* \
      {,"${HOME:-}"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
      {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
      /home/linuxbrew/.linuxbrew/opt/openjdk*/libexec "/c/Program Files"/*/jdk* \
      "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
      version=$(jdk_version_of "$candidate" "$tool")
      if [ "$version" -gt "$jdk_version" ]; then
        jdk_home=$candidate
        jdk_version=$version
      fi
    done
  fi
  if [ "$jdk_version" -lt 25 ]; then
    echo "zobench: found no JDK 25 or newer; install one, or set JAVA_HOME" >&2
    exit 1
  fi

  # In the C locale of a container or a batch job, Java cannot open a path with an accent.
  if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
    export LC_ALL=C.UTF-8
  fi
}
