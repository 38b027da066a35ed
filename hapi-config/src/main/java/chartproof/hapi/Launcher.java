package chartproof.hapi;

import ca.uhn.fhir.context.FhirContext;
import ca.uhn.fhir.jpa.provider.JpaSystemProvider;
import ca.uhn.fhir.jpa.search.DatabaseBackedPagingProvider;
import ca.uhn.fhir.rest.api.EncodingEnum;
import ca.uhn.fhir.rest.server.RestfulServer;
import ca.uhn.fhir.rest.server.provider.ResourceProviderFactory;
import ca.uhn.fhir.rest.server.provider.ServerCapabilityStatementProvider;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.server.Server;
import org.h2.api.ErrorCode;
import org.h2.jdbcx.JdbcConnectionPool;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/**
 * Serves FHIR R4 from an H2 database in the working directory, on a free loopback port.
 *
 * <p>It prints its base URL once it is ready, and runs until its standard input closes.
 */
public final class Launcher {
  /** The exit status that smart_app/sandbox/hapi.py explains to the user. */
  private static final int DATABASE_IN_USE = 75;

  public static void main(String[] args) {
    new Thread(Launcher::exitWithParent).start();
    try {
      System.out.println(serve(fhirServlet(storage(database()))));
    } catch (Throwable failure) {
      // Left uncaught, it would end this thread alone, and the parent would wait for a URL.
      failure.printStackTrace();
      boolean inUse =
          failure instanceof SQLException sql
              && sql.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1;
      System.exit(inUse ? DATABASE_IN_USE : 1);
    }
  }

  /** The system closes the pipe however the parent ends, even when it is killed. */
  private static void exitWithParent() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException brokenPipe) {
      brokenPipe.printStackTrace();
    }
    System.exit(0); // H2 saves and closes the database in a shutdown hook of its own.
  }

  private static DataSource database() throws SQLException {
    var pool =
        JdbcConnectionPool.create(
            "jdbc:h2:file:./hapi;CACHE_SIZE=131072;QUERY_CACHE_SIZE=128;LOCK_TIMEOUT=30000",
            "sa",
            "");
    pool.setMaxConnections(50);
    pool.getConnection().close(); // A locked database fails now, not after the slow start.
    return pool;
  }

  private static ApplicationContext storage(DataSource database) {
    var spring = new AnnotationConfigApplicationContext();
    spring.registerBean(DataSource.class, () -> database);
    spring.register(Storage.class);
    spring.refresh();
    return spring;
  }

  private static RestfulServer fhirServlet(ApplicationContext storage) {
    var fhir = new RestfulServer(storage.getBean(FhirContext.class));
    fhir.registerProviders(storage.getBean(ResourceProviderFactory.class).createProviders());
    fhir.registerProvider(storage.getBean(JpaSystemProvider.class));
    fhir.setDefaultResponseEncoding(EncodingEnum.JSON);

    var capabilities = new ServerCapabilityStatementProvider(fhir);
    capabilities.setRestResourceRevIncludesEnabled(false); // They make /metadata 2.5 MB.
    fhir.setServerConformanceProvider(capabilities);

    var paging = storage.getBean(DatabaseBackedPagingProvider.class);
    paging.setDefaultPageSize(20);
    paging.setMaximumPageSize(1000);
    fhir.setPagingProvider(paging);
    return fhir;
  }

  private static String serve(RestfulServer fhir) throws Exception {
    var servlet = new ServletHolder(fhir);
    servlet.setInitOrder(0); // Before the URL is printed, not on the first request.
    var routes = new ServletContextHandler();
    routes.addServlet(servlet, "/fhir/*");

    // HAPI has no login, so it must never listen beyond this machine.
    var jetty = new Server(new InetSocketAddress("127.0.0.1", 0));
    jetty.setHandler(routes);
    jetty.start();
    return "http://127.0.0.1:" + jetty.getURI().getPort() + "/fhir";
  }
}
