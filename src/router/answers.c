#include "answers.h"

#include <string.h>

#include "base/fixed.h"
#include "base/text.h"

enum {
    PMP_ANSWER = 128,

    PMP_SUCCESS = 0,
    PMP_OTHER_VERSION = 1,
    PMP_NO_NETWORK = 3,
    PMP_NO_RESOURCES = 4,
};

static void write_big(ByteWriter *writer, uint32_t value, uint32_t size) {
    while (size-- > 0) {
        write_u8(writer, (uint8_t)(value >> (8 * size)));
    }
}

static uint32_t read_big(ByteReader *reader, uint32_t size) {
    uint32_t value = 0;
    while (size-- > 0) {
        value = value << 8U | read_u8(reader);
    }
    return value;
}

size_t pmp_write(const PmpRequest *request, uint8_t bytes[PMP_LARGEST_REQUEST]) {
    ByteWriter writer = writer_over(bytes, PMP_LARGEST_REQUEST);
    write_big(&writer, request->operation, 2);
    if (request->operation == PMP_MAP_UDP) {
        write_big(&writer, request->port, 4);
        write_big(&writer, request->outside_port, 2);
        write_big(&writer, (uint32_t)request->seconds, 4);
    }
    return writer.size;
}

static RouterState state_of_result(uint32_t result) {
    return result == PMP_OTHER_VERSION  ? ROUTER_SILENT
           : result == PMP_NO_NETWORK   ? ROUTER_NOT_PUBLIC
           : result == PMP_NO_RESOURCES ? ROUTER_PORTS_TAKEN
                                        : ROUTER_REFUSED;
}

bool pmp_read(const PmpRequest *request, ByteReader reader, PmpAnswer *answer) {
    const uint32_t kind = read_big(&reader, 2);
    const uint32_t result = read_big(&reader, 2);
    if (reader.failed || kind != PMP_ANSWER + request->operation) {
        return false;
    }
    *answer = (PmpAnswer){.state = state_of_result(result)};
    if (result != PMP_SUCCESS) {
        return true;
    }
    read_bytes(&reader, 4);
    if (request->operation == PMP_ADDRESS) {
        answer->outside.ip = read_big(&reader, 4);
        answer->state = state_of_outside(answer->outside.ip);
        return !reader.failed;
    }
    const uint32_t port = read_big(&reader, 2);
    answer->outside.port = (uint16_t)read_big(&reader, 2);
    answer->seconds = (int32_t)min_i64(read_big(&reader, 4), request->seconds);
    answer->state = answer->outside.port != 0 && answer->seconds > 0 ? ROUTER_OPEN : ROUTER_REFUSED;
    return !reader.failed && port == request->port;
}

RouterState state_of_outside(uint32_t ip) {
    switch (ip_kind(ip)) {
    case IP_PUBLIC:
        return ROUTER_OPEN;
    case IP_SHARED:
        return ROUTER_BEHIND_PROVIDER;
    case IP_PRIVATE: {
        // Providers use 10.0.0.0/8 too, and 169.254.0.0/16 is what a link without an address gets.
        const bool in_doubt = (ip >> 24U == 10 && ip >> 16U != 0x0a00) || ip >> 24U == 169;
        return in_doubt ? ROUTER_NOT_PUBLIC : ROUTER_BEHIND_ROUTER;
    }
    case IP_UNUSABLE:
        break;
    }
    return ROUTER_NOT_PUBLIC;
}

uint32_t upnp_read_ip(const char *text) {
    TypedAddress typed;
    return strchr(text, ':') == NULL && address_parse(text, DEFAULT_PORT, &typed, NULL)
               ? typed.address.ip
               : 0;
}

bool upnp_url_is_at(const char *url, uint32_t ip) {
    const Message start = message_of("http://%s", address_text((Address){ip, 0}).text);
    if (url == NULL || !text_starts_with(url, start.text)) {
        return false;
    }
    const char *rest = url + strlen(start.text);
    rest += *rest == ':' ? 1 + strspn(rest + 1, "0123456789") : 0;
    return *rest == '/';
}
