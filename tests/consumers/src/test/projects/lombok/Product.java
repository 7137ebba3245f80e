package shop;

import lombok.Value;

@Value
public class Product {
    long id;
    String name;
}
