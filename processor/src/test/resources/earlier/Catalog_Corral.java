package shop;

import dev.corral.generated.ClassDescription;
import dev.corral.generated.Generated;
import dev.corral.generated.Inputs;
import dev.corral.generated.KeyGroups;
import dev.corral.generated.MethodDescription;
import dev.corral.generated.NumberedMethod;
import dev.corral.keys.CacheRef;
import dev.corral.keys.Key;
import dev.corral.keys.LimitRef;
import dev.corral.keys.LockRef;
import dev.corral.keys.TagRef;
import java.util.ArrayList;
import java.util.List;

/**
 * Describes the annotated methods of {@code Catalog} to the runtime.
 */
@Generated(
        parameterNames = {
                "find(long)id",
                "findAll(java.util.Collection)ids",
                "search(shop.Catalog$Query,java.lang.Object)query,trace"
        }
)
@SuppressWarnings({"all", "auxiliaryclass", "cast", "deprecation", "exports", "rawtypes", "removal", "unchecked"})
public final class Catalog_Corral implements ClassDescription {
    /**
     * Called by the runtime.
     */
    public Catalog_Corral() {
    }

    @Override
    public List<MethodDescription> methods() {
        KeyGroups.requireUnchanged(Catalog.Query.class, 4, Catalog.class);
        List<MethodDescription> methods = new ArrayList<>();
        Described1.addTo(methods);
        return methods;
    }

    private static final class Described1 extends NumberedMethod {
        Described1(int number, String signature, String... templates) {
            super(number, signature, templates);
        }

        static void addTo(List<MethodDescription> methods) {
            methods.add(new Described1(0, "find(long)"));
            methods.add(new Described1(1, "findAll(java.util.Collection)"));
            methods.add(new Described1(2, "search(shop.Catalog$Query,java.lang.Object)", "{query.shopId}", "{query.labels.size}", "{@clientIp}", "1", "shop:{query.shopId}", "{region()}:{query}"));
            methods.add(new Described1(3, "reprice(long,long)", "{id}", "{id}", "shop:{shopId}"));
            methods.add(new Described1(4, "save(java.lang.String)", "{result.id}"));
            methods.add(new Described1(5, "viewed(long,java.util.List)", "{id}", "{related}"));
        }

        public boolean callsMethods() {
            return switch (number) {
                case 2 -> true; // search
                default -> super.callsMethods();
            };
        }

        public int parameter(String name) {
            return switch (number) {
                case 1 -> 0; // findAll
                case 5 -> 1; // viewed
                default -> super.parameter(name);
            };
        }

        public CacheRef<?> entry(Inputs in, Object element) {
            return switch (number) {
                case 0 -> CatalogKeys.product((long) in.arguments()[0]); // find
                case 1 -> CatalogKeys.product((Long) element); // findAll
                case 2 -> CatalogKeys.search((Catalog.Query) in.arguments()[0], (String) ((Catalog) in.target()).region()); // search
                default -> super.entry(in, element);
            };
        }

        public String entryShape() {
            return switch (number) {
                case 0 -> "{whole number}\t"; // find
                case 1 -> "{whole number}\t"; // findAll
                case 2 -> "{String}:{(shop.Catalog.Query without requestId)}\tshop:{whole number}"; // search
                default -> super.entryShape();
            };
        }

        public boolean condition(Inputs in) throws Throwable {
            return switch (number) {
                case 2 -> ((Catalog) in.target()).isPlain((Catalog.Query) in.arguments()[0], (Object) in.arguments()[1]); // search
                default -> super.condition(in);
            };
        }

        public boolean unless(Inputs in, Object result) throws Throwable {
            return switch (number) {
                case 0 -> ((Catalog) in.target()).isFree((Catalog.Product) unwrap(result)); // find
                default -> super.unless(in, result);
            };
        }

        public CacheRef<?> evictedEntry(int index, Inputs in, Object element, Object result) {
            return switch (number) {
                case 3 -> CatalogKeys.entryEvictedByReprice((long) in.arguments()[0]); // reprice
                case 5 -> CatalogKeys.entryEvictedByViewed((Long) element); // viewed
                default -> super.evictedEntry(index, in, element, result);
            };
        }

        public List<TagRef> evictedTags(int index, Inputs in, Object result) {
            return switch (number) {
                case 3 -> CatalogKeys.tagsEvictedByReprice((long) in.arguments()[1]); // reprice
                default -> super.evictedTags(index, in, result);
            };
        }

        public boolean writeReadsResult(int index) {
            return switch (number) {
                case 4 -> switch (index) {
                    case 0 -> true;
                    default -> super.writeReadsResult(index);
                }; // save
                default -> super.writeReadsResult(index);
            };
        }

        public CacheRef<?> writtenEntry(int index, Inputs in, Object result) {
            return switch (number) {
                case 4 -> CatalogKeys.entryWrittenBySave((Catalog.Product) result); // save
                default -> super.writtenEntry(index, in, result);
            };
        }

        public LockRef lock(Inputs in) {
            return switch (number) {
                case 3 -> CatalogKeys.productLock((long) in.arguments()[0]); // reprice
                default -> super.lock(in);
            };
        }

        public String lockShape() {
            return switch (number) {
                case 3 -> "{whole number}"; // reprice
                default -> super.lockShape();
            };
        }

        public LimitRef limit(int index, Inputs in) {
            return switch (number) {
                case 2 -> switch (index) {
                    case 0 -> CatalogKeys.searchLimit((Catalog.Query) in.arguments()[0]);
                    case 1 -> CatalogKeys.searchCallerLimit(in.clientIp());
                    default -> super.limit(index, in);
                }; // search
                default -> super.limit(index, in);
            };
        }

        public String limitShape(int index) {
            return switch (number) {
                case 2 -> switch (index) {
                    case 0 -> "{whole number}\t";
                    case 1 -> "{String}\t";
                    default -> super.limitShape(index);
                }; // search
                default -> super.limitShape(index);
            };
        }

        public long cost(int index, Inputs in) {
            return switch (number) {
                case 2 -> switch (index) {
                    case 0 -> CatalogKeys.costOfSearch((Catalog.Query) in.arguments()[0]);
                    default -> super.cost(index, in);
                }; // search
                default -> super.cost(index, in);
            };
        }

        public Key queueKey(Inputs in) {
            return switch (number) {
                case 5 -> CatalogKeys.queueKeyOfViewed((long) in.arguments()[0]); // viewed
                default -> super.queueKey(in);
            };
        }

        public Object fallback(String name, Inputs in) throws Throwable {
            return switch (number) {
                case 0 -> ((Catalog) in.target()).unknown((long) in.arguments()[0]); // find
                case 3 -> {
                    ((Catalog) in.target()).later((long) in.arguments()[0], (long) in.arguments()[1]);
                    yield null;
                } // reprice
                default -> super.fallback(name, in);
            };
        }
    }
}
