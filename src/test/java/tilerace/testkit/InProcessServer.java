package tilerace.testkit;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import tilerace.server.Server;
import tilerace.time.MachineClock;

/** A server in the tests' JVM. Logging is global there, so its log also holds what the others wrote meanwhile. */
public final class InProcessServer extends TestServer {
    private static final StringBuffer LOG = new StringBuffer();
    private static final AppenderBase<ILoggingEvent> RECORDER = new AppenderBase<>() {
        @Override
        protected void append(ILoggingEvent event) {
            String trace =
                    event.getThrowableProxy() == null ? "" : ThrowableProxyUtil.asString(event.getThrowableProxy());
            LOG.append(
                    event.getLevel() + " " + event.getLoggerName() + " " + event.getFormattedMessage() + "\n" + trace);
        }
    };

    private final int logStart = LOG.length();
    private ConfigurableApplicationContext context;
    private MachineClock clock;

    /** Not started yet. */
    public InProcessServer(String... options) {
        super(options);
    }

    /** From its next start, the server reads the time from this clock. */
    public InProcessServer withClock(MachineClock replacement) {
        clock = replacement;
        return this;
    }

    @Override
    public void start() {
        SpringApplication application = new SpringApplication(Server.class);
        application.setRegisterShutdownHook(false);
        // Each start sets logging up afresh, which drops the recorder.
        application.addInitializers(starting -> record());
        if (clock != null) {
            application.addInitializers(starting -> starting.getBeanFactory().addBeanPostProcessor(replacingClock()));
        }
        context = application.run(arguments().toArray(String[]::new));
    }

    private BeanPostProcessor replacingClock() {
        return new BeanPostProcessor() {
            @Override
            public Object postProcessAfterInitialization(Object bean, String name) {
                return bean instanceof MachineClock ? clock : bean;
            }
        };
    }

    private static void record() {
        Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
        RECORDER.start();
        root.addAppender(RECORDER);
    }

    @Override
    public void stop() {
        if (context != null) {
            context.close();
        }
    }

    @Override
    public String log() {
        return LOG.substring(logStart);
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    void discard() {
        stop();
    }
}
