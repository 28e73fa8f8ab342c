package org.flexipq.api.state;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.concurrent.Callable;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;

/** Data sources of the kinds that applications have. */
final class Sources {
  /** Acts after each statement. */
  interface Watcher {
    void after(Connection real, String sql) throws Exception;
  }

  private Sources() {}

  static DataSource ofDriver(String url) {
    PGSimpleDataSource source = new PGSimpleDataSource();
    source.setUrl(url);
    return source;
  }

  static DataSource lending(Callable<Connection> connections) {
    return proxy(DataSource.class, (proxy, method, arguments) -> connections.call());
  }

  /** Returns a pool of one connection, which stays open between its users. */
  static DataSource pooling(Connection connection) {
    return lending(
        () ->
            proxy(
                Connection.class,
                (proxy, method, arguments) ->
                    method.getName().equals("close") ? null : call(connection, method, arguments)));
  }

  /** Returns a source whose statements are watched, and do not reveal the driver's own. */
  static DataSource watched(String url, Watcher watcher) {
    return lending(() -> watched(DriverManager.getConnection(url), watcher));
  }

  static Connection watched(Connection real, Watcher watcher) {
    return proxy(
        Connection.class,
        (proxy, method, arguments) ->
            method.getName().equals("createStatement")
                ? watched(real, real.createStatement(), watcher)
                : method.getName().equals("isWrapperFor") ? false : call(real, method, arguments));
  }

  private static Statement watched(Connection real, Statement statement, Watcher watcher) {
    return proxy(
        Statement.class,
        (proxy, method, arguments) -> {
          Object result = call(statement, method, arguments);
          if (method.getName().equals("execute")) {
            watcher.after(real, (String) arguments[0]);
          }
          return method.getName().equals("isWrapperFor") ? false : result;
        });
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(Sources.class.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static Object call(Object real, Method method, Object[] arguments) throws Throwable {
    try {
      return method.invoke(real, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
