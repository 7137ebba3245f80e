package dev.corral.example.shop.live;

import dev.corral.Corral;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class LiveConfiguration {
    @Bean
    ShopData shopData(Corral corral) {
        return ShopDataKeys.of(corral::key);
    }
}
