package shop;

import dev.corral.Corral;

public class App {
    public static void main(String[] arguments) {
        try (Corral corral = Corral.builder().redis(arguments[0]).namespace("shop").start()) {
            System.out.println(new Catalog().report());
        }
    }
}
