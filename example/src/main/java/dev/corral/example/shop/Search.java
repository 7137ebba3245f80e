package dev.corral.example.shop;

/**
 * What a customer looks for.
 *
 * @param campaign the advertisement that brought them; it does not change the result
 */
public record Search(String category, String text, String campaign) {}
