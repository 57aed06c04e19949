package org.zobench.data.mnist;

import java.io.IOException;
import java.net.Authenticator;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.data.InputException;

/**
 * The proxies of {@code https_proxy}, {@code http_proxy} and {@code no_proxy}, which Java ignores.
 */
final class EnvironmentProxies extends ProxySelector {
  private final Map<String, String> environment;

  EnvironmentProxies(Map<String, String> environment) {
    this.environment = environment;
  }

  /** With no variable for the address, Java's own properties decide. */
  @Override
  public List<Proxy> select(URI address) {
    if (isExempt(address.getHost())) {
      return List.of(Proxy.NO_PROXY);
    }
    return proxyFor(address.getScheme())
        .map(proxy ->
            List.of(
                new Proxy(
                    Proxy.Type.HTTP,
                    InetSocketAddress.createUnresolved(
                        proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort()))))
        .orElseGet(() -> ProxySelector.getDefault().select(address));
  }

  @Override
  public void connectFailed(URI address, SocketAddress proxy, IOException failure) {}

  /** Gives a proxy, and nobody else, the name and password in its variable. */
  Authenticator credentials() {
    return new Authenticator() {
      @Override
      protected @Nullable PasswordAuthentication getPasswordAuthentication() {
        return proxyFor(getRequestingURL().getProtocol())
            .filter(proxy -> getRequestorType() == RequestorType.PROXY)
            .map(URI::getUserInfo)
            .map(user -> user.split(":", 2))
            .map(user ->
                new PasswordAuthentication(
                    user[0], (user.length == 2 ? user[1] : "").toCharArray()))
            .orElse(null);
      }
    };
  }

  private Optional<URI> proxyFor(String scheme) {
    String name = scheme.toLowerCase(Locale.ROOT) + "_proxy";
    return variable(name)
        .map(text -> {
          try {
            return new URI(text.contains("://") ? text : "http://" + text).parseServerAuthority();
          } catch (URISyntaxException malformed) {
            // The text may hold a password, so neither it nor the exception is shown.
            throw new InputException(name + " is not an address such as http://proxy:3128");
          }
        });
  }

  private boolean isExempt(String host) {
    String listed = "localhost,127.0.0.1," + variable("no_proxy").orElse("");
    return Stream.of(listed.split("[,\\s]+"))
        .map(name -> name.replaceFirst("^\\*?\\.", ""))
        .anyMatch(name -> name.equals("*") || ("." + host).endsWith("." + name));
  }

  private Optional<String> variable(String name) {
    return Stream.of(name, name.toUpperCase(Locale.ROOT))
        .flatMap(spelling -> Stream.ofNullable(environment.get(spelling)))
        .filter(text -> !text.isBlank())
        .findFirst();
  }
}
