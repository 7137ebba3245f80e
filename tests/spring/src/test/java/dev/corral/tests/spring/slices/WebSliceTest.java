package dev.corral.tests.spring.slices;

import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.content;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import dev.corral.annotations.CacheKey;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.webmvc.test.autoconfigure.WebMvcTest;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@WebMvcTest(properties = "corral.packages=dev.corral.tests.spring.slices")
@DirtiesContext
class WebSliceTest {
    @Autowired
    private MockMvc mvc;

    @Test
    void aWebSliceLimitsByTheContainersUser() throws Exception {
        mvc.perform(get("/once").principal(() -> "ann")).andExpect(status().isOk());
        mvc.perform(get("/once").principal(() -> "ann")).andExpect(status().isTooManyRequests());
        mvc.perform(get("/once").principal(() -> "bob")).andExpect(status().isOk());
    }

    @Test
    void eachLocaleHasItsOwnEntry() throws Exception {
        mvc.perform(get("/language").locale(Locale.FRENCH)).andExpect(content().string("fr"));
        mvc.perform(get("/language").locale(Locale.GERMAN)).andExpect(content().string("de"));
    }

    @SpringBootConfiguration(proxyBeanMethods = false)
    @RestController
    static class Site {
        @GetMapping("/once")
        @RateLimited(name = "once", key = "{@principal}", limit = 1, per = "1h")
        String once() {
            return "ok";
        }

        @GetMapping("/language")
        @StampedeSafe(name = "language", ttl = "1h")
        @CacheKey("{@locale}")
        String language() {
            return LocaleContextHolder.getLocale().getLanguage();
        }
    }
}
