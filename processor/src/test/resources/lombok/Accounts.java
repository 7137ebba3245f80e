package bank;

import static bank.AccountsKeys.ownerLock;

import dev.corral.annotations.*;
import java.util.Date;
import java.util.List;
import lombok.*;
import lombok.experimental.Accessors;

@RequiredArgsConstructor
public class Accounts {
    @Getter
    private final String region;

    @Value
    @Builder
    public static class Filter {
        String owner;
        long shopId;
        boolean active;
    }

    @Getter
    @AllArgsConstructor
    @Accessors(fluent = true)
    public static class Window {
        private int size;
        private String start;
    }

    @Data
    public static class Account {
        private Long id;
        private Date opened;
    }

    @StampedeSafe(name = "accounts", ttl = "1m")
    @CacheKey("{getRegion()}:{filter}")
    List<Account> search(Filter filter) {
        return List.of();
    }

    @StampedeSafe(name = "window", ttl = "1m")
    List<Account> within(Window window) {
        return List.of();
    }

    @DistributedLock(name = "owner", key = "{filter.owner}")
    void merge(Filter filter) {}

    static List<String> keys() {
        Filter filter = Filter.builder().owner("ada").shopId(7).active(true).build();
        return List.of(
                AccountsKeys.accounts(filter, "eu").key().text(),
                ownerLock(filter).key().text(),
                AccountsKeys.window(new Window(5, "a")).key().text());
    }
}
