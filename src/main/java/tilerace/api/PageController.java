package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.springframework.boot.autoconfigure.web.WebProperties;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.config.annotation.CorsRegistry;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.resource.EncodedResourceResolver;
import tilerace.admin.OperatorOptions;
import tilerace.api.server.ClientPage;
import tilerace.api.server.SiteOptions;

/** Serves the web client. */
@RestController
record PageController(
        WebProperties web, ClientPage page, LinkPreviews previews, SiteOptions site, OperatorOptions operator)
        implements WebMvcConfigurer {

    /** A chat app can take punctuation or a particle into the end of a link. The client ignores it. */
    @GetMapping({
        "/",
        "/teach",
        "/me",
        "/privacy",
        "/r/{code}",
        "/r/{code}/",
        "/r/{code}/{end:[^A-Za-z0-9]+}",
        "/r/{code}/screen{end:[^A-Za-z0-9]*}",
        "/r/{code}/overlay",
        "/r/{code}/report",
        "/r/{code}/rounds/{number}"
    })
    void page(HttpServletRequest request, HttpServletResponse response) throws IOException {
        page.send(HttpStatus.OK, previews.headFor(request), request, response);
    }

    @GetMapping("/admin")
    void adminPage(HttpServletRequest request, HttpServletResponse response) throws IOException {
        page.send(operator.adminKey() == null ? HttpStatus.NOT_FOUND : HttpStatus.OK, request, response);
    }

    /** An asset's name holds its hash, so it never changes. */
    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/assets/**")
                .addResourceLocations(web.getResources().getStaticLocations()[0] + "assets/")
                .setCacheControl(
                        CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable())
                .resourceChain(false)
                .addResolver(new EncodedResourceResolver());
    }

    /** {@code SecurityFilter} has refused every other site already. A proxy can make the server's own page look like one. */
    @Override
    public void addCorsMappings(CorsRegistry registry) {
        if (!site.allowedOrigins().isEmpty()) {
            registry.addMapping("/api/**").allowedOrigins("*").allowedMethods("GET", "HEAD", "POST", "PUT", "DELETE");
        }
    }
}
