// Whatever a router says, a port counts as open only at a public address and for a sane time, and
// no URL but the router's own is fetched.
//
// Must reach: ip_kind router_explain
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "fuzz/fuzz.h"
#include "router/answers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    PmpAnswer answer;
    if (pmp_read(&(PmpRequest){.operation = PMP_ADDRESS}, reader_over(data, size), &answer)) {
        REQUIRE((answer.state == ROUTER_OPEN) == (ip_kind(answer.outside.ip) == IP_PUBLIC));
        REQUIRE(answer.state == ROUTER_OPEN ||
                router_explain((RouterStatus){.state = answer.state}).text[0] != '\0');
    }
    const PmpRequest map = {PMP_MAP_UDP, DEFAULT_PORT, DEFAULT_PORT, ROUTER_LEASE_SECONDS};
    if (pmp_read(&map, reader_over(data, size), &answer) && answer.state == ROUTER_OPEN) {
        REQUIRE(answer.outside.port != 0 && answer.seconds > 0 && answer.seconds <= map.seconds);
    }
    Text text = {0};
    text_add_bytes(&text, size > 0 ? (const char *)data : "", size);
    const char *string = text_string(&text);
    const uint32_t ip = upnp_read_ip(string);
    REQUIRE(ip == 0 || strstr(string, address_text((Address){ip, 0}).text) != NULL);
    if (upnp_url_is_at(string, 0xc0a80101)) {
        const char *host = string + strlen("http://");
        REQUIRE(strcspn(host, ":/") == strlen("192.168.1.1") &&
                strspn(host, "0123456789.:") == strcspn(host, "/"));
    }
    text_free(&text);
    return 0;
}
