package dev.corral.internal.weave;

/** Leaves proof of weaving for the start-up checks. Only this syntax can declare an annotation. */
public aspect WovenMarker {
    declare @method : @(dev.corral.annotations..*) !abstract * *(..) : @Woven;

    // Where Spring's own advice is woven too, it keeps the order that it has on a proxy.
    declare precedence :
        org.springframework.security..*,
        org.springframework.scheduling.aspectj..*,
        CorralAspect,
        org.springframework.transaction.aspectj..*;
}
