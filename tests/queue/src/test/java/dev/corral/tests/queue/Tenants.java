package dev.corral.tests.queue;

import dev.corral.TenantResolver;
import dev.corral.testkit.ThreadTenant;

final class Tenants extends ThreadTenant implements TenantResolver {}
