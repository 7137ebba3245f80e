package shop;

import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestClient;

@Component
class Probe implements ApplicationRunner {
    @Autowired
    Environment environment;

    @Override
    public void run(ApplicationArguments arguments) {
        RestClient actuator = RestClient.create("http://127.0.0.1:" + environment.getProperty("local.server.port"));
        for (String path : new String[] {"health/corral", "corral", "metrics"}) {
            System.out.println(path + " -> " + actuator.get().uri("/actuator/" + path).retrieve().body(String.class));
        }
    }
}
