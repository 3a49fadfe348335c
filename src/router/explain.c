#include "router/router.h"

Message router_explain(RouterStatus status) {
    const AddressText gateway = address_text((Address){status.gateway, 0});
    switch (status.state) {
    case ROUTER_OFFLINE:
        return message_of("This computer has no connection to the internet, or none over IPv4.");
    case ROUTER_SILENT:
        return status.gateway == 0
                   ? message_of("No router was found. A VPN may be in the way.")
                   : message_of("Your router does not answer requests to open a port. Switch on "
                                "UPnP in its settings, which are usually at http://%s.",
                                gateway.text);
    case ROUTER_REFUSED:
        return message_of("Your router refused to open a port. Allow UPnP for this computer in its "
                          "settings, which are usually at http://%s.",
                          gateway.text);
    case ROUTER_PORTS_TAKEN:
        return message_of("Your router has no free port to open. Restarting it may free some.");
    case ROUTER_NOT_PUBLIC:
        return message_of("Your router has no internet address of its own. It is offline, or "
                          "behind a second router, or your provider shares one address among many "
                          "homes.");
    case ROUTER_BEHIND_ROUTER:
        return message_of("Your router is behind a second router, often the provider's box, which "
                          "would keep friends out. Connect this computer to that one, or set it to "
                          "bridge mode.");
    case ROUTER_BEHIND_PROVIDER:
        return message_of("Your provider shares one internet address among many homes, so nobody "
                          "can reach yours. No setting at home changes that.");
    case ROUTER_ASKING:
    case ROUTER_OPEN:
        break;
    }
    return (Message){{0}};
}
