package shop;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Import;

@SpringBootApplication
@Import(Catalog.class)
public class App {
    public static void main(String[] arguments) {
        try (var context = SpringApplication.run(App.class, arguments)) {
            System.out.println(context.getBean(Catalog.class).report());
        }
    }
}
