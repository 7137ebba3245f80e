package shop;

import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;

@Component
class OwnRedis implements ApplicationRunner {
    @Autowired
    StringRedisTemplate redis;

    @Override
    public void run(ApplicationArguments arguments) {
        redis.opsForValue().set("own", "value");
        System.out.println(redis.opsForValue().get("own") + " through " + redis.getConnectionFactory().getClass().getSimpleName());
    }
}
