package dev.corral.example.demo;

import dev.corral.example.shop.Shop;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.FilterType;
import org.springframework.scheduling.annotation.EnableScheduling;

/**
 * The shop's own classes, with nothing to apply Corral's annotations: no agent and no auto-configuration. It leaves out
 * only the beans that ask for the {@code Corral} bean, which the demo does not measure.
 */
@EnableAutoConfiguration(excludeName = "dev.corral.internal.spring.CorralAutoConfiguration")
@EnableScheduling
@ComponentScan(
        basePackageClasses = Shop.class,
        excludeFilters =
                @ComponentScan.Filter(type = FilterType.REGEX, pattern = ".*\\.(Shop|CatalogWarmUp|live\\..*)"))
public final class ShopWithoutCorral {
    public static void main(String[] arguments) {
        SpringApplication.run(ShopWithoutCorral.class, arguments);
    }
}
