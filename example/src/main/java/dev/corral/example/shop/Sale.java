package dev.corral.example.shop;

/** Published for each order. */
public record Sale(long productId, String customer) {}
