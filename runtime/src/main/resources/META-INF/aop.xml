<?xml version="1.0" encoding="UTF-8"?>
<!-- For applications that run AspectJ's own agent. An <include> here would narrow their aspects too. -->
<aspectj>
  <aspects>
    <aspect name="dev.corral.internal.weave.CorralAspect"/>
    <aspect name="dev.corral.internal.weave.WovenMarker"/>
  </aspects>
</aspectj>
