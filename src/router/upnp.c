#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdlib.h>

#include "answers.h"
#include "base/text.h"
#include "mapping.h"

enum {
    SEARCH_MS = 2000,
    SEARCH_HOPS = 2,
    PORTS_TRIED = 8,
    PORT_STEP = 101, // past those that other hosts in the home are likely to have

    CONFLICT = 718,
    SAME_PORT_ONLY = 724,
    PERMANENT_ONLY = 725,
};

struct Upnp {
    struct UPNPUrls urls;
    struct IGDdatas data;
};

void upnp_forget(Mapping *mapping) {
    if (mapping->upnp != NULL) {
        FreeUPNPUrls(&mapping->upnp->urls);
        free(mapping->upnp);
        mapping->upnp = NULL;
    }
}

static bool is_usable(const Mapping *mapping) {
    return mapping->upnp->data.first.servicetype[0] != '\0' &&
           upnp_url_is_at(mapping->upnp->urls.controlURL, mapping->uplink.gateway);
}

// UPNP_GetValidIGD would fetch from every device that answered.
static void describe(Mapping *mapping, const char *url) {
    Upnp *upnp = calloc(1, sizeof *upnp);
    mapping->upnp = upnp;
    if (upnp == NULL || UPNP_GetIGDFromUrl(url, &upnp->urls, &upnp->data, NULL, 0) != 1 ||
        !is_usable(mapping)) {
        upnp_forget(mapping);
        return;
    }
    // A DSL router lists two kinds of link, of which one is up.
    if (upnp->data.second.servicetype[0] != '\0' &&
        !UPNPIGD_IsConnected(&upnp->urls, &upnp->data)) {
        upnp->data.first = upnp->data.second;
        FreeUPNPUrls(&upnp->urls);
        GetUPNPUrls(&upnp->urls, &upnp->data, url, 0);
    }
    if (!is_usable(mapping)) {
        upnp_forget(mapping);
    }
}

static void search(Mapping *mapping) {
    static const char *const types[] = {"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                        "urn:schemas-upnp-org:device:InternetGatewayDevice:2",
                                        NULL};
    const AddressText own = address_text((Address){mapping->uplink.ip, 0});
    struct UPNPDev *devices = upnpDiscoverDevices(types, SEARCH_MS, own.text, "",
                                                  UPNP_LOCAL_PORT_ANY, 0, SEARCH_HOPS, NULL, 1);
    for (const struct UPNPDev *device = devices; device != NULL && mapping->upnp == NULL;
         device = device->pNext) {
        if (upnp_url_is_at(device->descURL, mapping->uplink.gateway)) {
            describe(mapping, device->descURL);
        }
    }
    freeUPNPDevlist(devices);
}

static int add_for(const Mapping *mapping, uint16_t outside_port, int32_t seconds) {
    const Upnp *upnp = mapping->upnp;
    return UPNP_AddPortMapping(
        upnp->urls.controlURL, upnp->data.first.servicetype, message_of("%d", outside_port).text,
        message_of("%d", mapping->port).text, address_text((Address){mapping->uplink.ip, 0}).text,
        "Glyph Royale", "UDP", NULL, message_of("%d", seconds).text);
}

static int add(const Mapping *mapping, uint16_t outside_port) {
    const int result = add_for(mapping, outside_port, ROUTER_LEASE_SECONDS);
    return result == PERMANENT_ONLY ? add_for(mapping, outside_port, 0) : result;
}

// Some routers call it a conflict when the mapping is this very one, from a renewal or a crash.
static bool is_ours(const Mapping *mapping, uint16_t outside_port) {
    char client[16] = "";
    char port[6] = "";
    char description[80];
    char enabled[4];
    char seconds[16];
    const Upnp *upnp = mapping->upnp;
    uint64_t number = 0;
    return UPNP_GetSpecificPortMappingEntry(upnp->urls.controlURL, upnp->data.first.servicetype,
                                            message_of("%d", outside_port).text, "UDP", NULL,
                                            client, port, description, enabled,
                                            seconds) == UPNPCOMMAND_SUCCESS &&
           upnp_read_ip(client) == mapping->uplink.ip && text_to_u64(port, &number) &&
           number == mapping->port;
}

static RouterState add_at_a_free_port(Mapping *mapping, uint32_t ip) {
    uint16_t port = mapping->outside.port;
    for (int32_t i = 0; i < PORTS_TRIED; i++) {
        const int result = add(mapping, port);
        if (result == UPNPCOMMAND_SUCCESS || (result == CONFLICT && is_ours(mapping, port))) {
            mapping->outside = (Address){ip, port};
            mapping->seconds = ROUTER_LEASE_SECONDS;
            return ROUTER_OPEN;
        }
        if (result != CONFLICT && result != SAME_PORT_ONLY) {
            return result == UPNPCOMMAND_HTTP_ERROR ? ROUTER_SILENT : ROUTER_REFUSED;
        }
        port = port > UINT16_MAX - PORT_STEP ? DEFAULT_PORT : (uint16_t)(port + PORT_STEP);
    }
    return ROUTER_PORTS_TAKEN;
}

RouterState upnp_map(Mapping *mapping) {
    if (mapping->upnp == NULL) {
        search(mapping);
    }
    const Upnp *upnp = mapping->upnp;
    char text[16] = "";
    // A router that has restarted may listen at another port, so the next try searches again.
    if (upnp == NULL ||
        UPNP_GetExternalIPAddress(upnp->urls.controlURL, upnp->data.first.servicetype, text) ==
            UPNPCOMMAND_HTTP_ERROR) {
        upnp_forget(mapping);
        return ROUTER_SILENT;
    }
    const uint32_t ip = upnp_read_ip(text);
    const RouterState state = state_of_outside(ip);
    return state == ROUTER_OPEN ? add_at_a_free_port(mapping, ip) : state;
}

void upnp_unmap(Mapping *mapping) {
    const Upnp *upnp = mapping->upnp;
    if (upnp != NULL) {
        UPNP_DeletePortMapping(upnp->urls.controlURL, upnp->data.first.servicetype,
                               message_of("%d", mapping->outside.port).text, "UDP", NULL);
    }
}
