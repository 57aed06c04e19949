package org.zobench.data.mnist;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import org.zobench.data.Fingerprint;
import org.zobench.data.InputException;
import org.zobench.data.file.AtomicFile;
import org.zobench.support.IoCause;

/** Fetches MNIST into a per-user cache. The only code that touches the network. */
public final class Download {
  public static final List<URI> MIRRORS =
      List.of(
          URI.create("https://storage.googleapis.com/cvdf-datasets/mnist/"),
          URI.create("https://ossci-datasets.s3.amazonaws.com/mnist/"));

  /** A file, with its size and SHA-256 when unpacked. Mirrors and the cache hold it gzipped. */
  record Item(String name, int size, String sha256) {}

  static final List<Item> MNIST =
      List.of(
          new Item(
              "train-images-idx3-ubyte.gz",
              47_040_016,
              "ba891046e6505d7aadcbbe25680a0738ad16aec93bde7f9b65e87a2fc25776db"),
          new Item(
              "train-labels-idx1-ubyte.gz",
              60_008,
              "65a50cbbf4e906d70832878ad85ccda5333a97f0f4c3dd2ef09a8a9eef7101c5"),
          new Item(
              "t10k-images-idx3-ubyte.gz",
              7_840_016,
              "0fa7898d509279e482958e8ce81c8e77db3f2f8254e26661ceb7762c4d494ce7"),
          new Item(
              "t10k-labels-idx1-ubyte.gz",
              10_008,
              "ff7bcfd416de33731a308c3f266cc351222c34898ecbeaf847f06e48f7ec33f2"));

  private static final Duration LONGEST_SILENCE = Duration.ofSeconds(20);
  private static final Duration LONGEST_TRANSFER = Duration.ofMinutes(15);

  /** What gzip may add to bytes that it cannot shrink. */
  private static final int PACKING_OVERHEAD = 1 << 16;

  private Download() {}

  /** Returns {@code zobench/mnist} under {@code XDG_CACHE_HOME}, or else under {@code ~/.cache}. */
  public static Path defaultCache() {
    String xdg = System.getenv("XDG_CACHE_HOME");
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    Path root = xdg != null && Path.of(xdg).isAbsolute() ? Path.of(xdg) : Path.of(home, ".cache");
    return root.resolve("zobench").resolve("mnist");
  }

  /** Whether the cache holds all four files. Each was verified before it entered the cache. */
  public static boolean isComplete(Path cache) {
    return MNIST.stream().allMatch(item -> Files.isRegularFile(cache.resolve(item.name())));
  }

  /** Fetches each file that the cache lacks or holds damaged, from the first mirror that has it. */
  public static void into(Path cache, List<URI> mirrors, Consumer<String> progress) {
    into(cache, mirrors, progress, MNIST, LONGEST_SILENCE, System.getenv());
  }

  static void into(
      Path cache,
      List<URI> mirrors,
      Consumer<String> progress,
      List<Item> items,
      Duration silence,
      Map<String, String> environment) {
    try {
      Files.createDirectories(cache);
    } catch (IOException e) {
      throw new InputException(cache + ": cannot be written: " + IoCause.of(e), e);
    }
    // By default Java would not give a proxy its password for an https address.
    System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
    EnvironmentProxies proxies = new EnvironmentProxies(environment);
    HttpClient client =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .proxy(proxies)
            .authenticator(proxies.credentials())
            .build();
    for (Item item : items) {
      Path target = cache.resolve(item.name());
      if (!isWhole(target, item)) {
        AtomicFile.write(target, fetchFromAny(client, mirrors, item, progress, silence));
      }
    }
  }

  private static boolean isWhole(Path file, Item item) {
    try {
      verify(Files.readAllBytes(file), item);
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private static byte[] fetchFromAny(
      HttpClient client,
      List<URI> mirrors,
      Item item,
      Consumer<String> progress,
      Duration silence) {
    List<String> failures = new ArrayList<>();
    for (URI mirror : mirrors) {
      URI address = addressOf(item, mirror);
      progress.accept("Downloading " + address);
      try {
        byte[] packed = fetch(client, address, item.size() + PACKING_OVERHEAD, silence);
        verify(packed, item);
        return packed;
      } catch (IOException e) {
        failures.add(mirror + " (" + IoCause.of(e) + ")");
      }
    }
    throw new InputException(
        "cannot download " + item.name() + " from " + String.join(" or ", failures));
  }

  private static URI addressOf(Item item, URI mirror) {
    String folder = mirror.toString();
    if (!folder.matches("(?i)https?://.+")
        || mirror.getHost() == null
        || mirror.getPort() > 0xffff) {
      throw new InputException("the mirror " + mirror + " is not an http or https address");
    }
    return URI.create(folder.endsWith("/") ? folder : folder + "/").resolve(item.name());
  }

  private static byte[] fetch(HttpClient client, URI address, int mostBytes, Duration silence)
      throws IOException {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    var response =
        client.sendAsync(
            HttpRequest.newBuilder(address).build(),
            BodyHandlers.ofByteArrayConsumer(part ->
                part.filter(bytes -> body.size() <= mostBytes).ifPresent(body::writeBytes)));
    Instant deadline = Instant.now().plus(LONGEST_TRANSFER);
    try {
      // HttpClient has no time-out for a body that stalls, so the body must grow between two looks.
      for (int seen = -1; !response.isDone() && body.size() <= mostBytes; ) {
        if (body.size() == seen || Instant.now().isAfter(deadline)) {
          throw new IOException("timed out");
        }
        seen = body.size();
        response.copy().completeOnTimeout(null, silence.toMillis(), TimeUnit.MILLISECONDS).join();
      }
      if (body.size() > mostBytes) {
        throw new IOException("larger than the real file");
      }
      if (response.join().statusCode() != HttpURLConnection.HTTP_OK) {
        throw new IOException("HTTP status " + response.join().statusCode());
      }
      return body.toByteArray();
    } catch (CompletionException failed) {
      if (failed.getCause() instanceof InputException bad) {
        throw bad;
      }
      boolean isUnreachable = failed.getCause() instanceof ConnectException;
      throw new IOException(
          isUnreachable ? "no connection; is the network up?" : String.valueOf(failed.getCause()),
          failed);
    } finally {
      response.cancel(true);
    }
  }

  private static void verify(byte[] packed, Item item) throws IOException {
    try (InputStream unpacked = new GZIPInputStream(new ByteArrayInputStream(packed))) {
      if (!Fingerprint.of(unpacked.readNBytes(item.size() + 1)).equals(item.sha256())) {
        throw new IOException("wrong checksum");
      }
    }
  }
}
