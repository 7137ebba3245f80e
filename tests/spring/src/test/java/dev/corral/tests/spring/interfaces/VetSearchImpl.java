package dev.corral.tests.spring.interfaces;

class VetSearchImpl implements VetSearch {
    @Override
    public int search() {
        return 0;
    }
}
