#include "base/address.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

#define DIGITS "0123456789"
#define BLANKS " \t\r\n"
#define NAME_CHARACTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"
#define EXAMPLE "it should look like 192.168.1.20, 192.168.1.20:9050 or a computer's name"

enum {
    LONGEST_LABEL = 63
};

IpKind ip_kind(uint32_t ip) {
    static const struct {
        uint32_t first, prefix;
        IpKind kind;
    } blocks[] = {
        {0x0a000000, 8, IP_PRIVATE},  // 10.0.0.0
        {0xac100000, 12, IP_PRIVATE}, // 172.16.0.0
        {0xc0a80000, 16, IP_PRIVATE}, // 192.168.0.0
        {0xa9fe0000, 16, IP_PRIVATE}, // 169.254.0.0
        {0x64400000, 10, IP_SHARED},  // 100.64.0.0
        {0xc0000000, 29, IP_SHARED},  // 192.0.0.0, for IPv4 over a provider's IPv6
        {0x7f000000, 8, IP_UNUSABLE}, // loopback
    };
    for (size_t i = 0; i < sizeof blocks / sizeof blocks[0]; i++) {
        if ((ip ^ blocks[i].first) >> (32 - blocks[i].prefix) == 0) {
            return blocks[i].kind;
        }
    }
    return ip_is_one_machine(ip) ? IP_PUBLIC : IP_UNUSABLE;
}

AddressText address_text(Address address) {
    AddressText out;
    const unsigned ip = address.ip;
    const int length = snprintf(out.text, sizeof out.text, "%u.%u.%u.%u", ip >> 24U,
                                ip >> 16U & 255U, ip >> 8U & 255U, ip & 255U);
    if (address.port != 0) {
        (void)snprintf(out.text + length, sizeof out.text - (size_t)length, ":%u", address.port);
    }
    return out;
}

// Four numbers to 255. A leading zero is refused, since some systems read it as octal.
static bool parse_dotted(const char *text, uint32_t *ip) {
    *ip = 0;
    for (int32_t part = 0; part < 4; part++) {
        const size_t length = strspn(text, DIGITS);
        if (length == 0 || length > 3 || (length > 1 && text[0] == '0') ||
            text[length] != (part < 3 ? '.' : '\0')) {
            return false;
        }
        uint32_t value = 0;
        for (size_t i = 0; i < length; i++) {
            value = value * 10 + (uint32_t)(text[i] - '0');
        }
        if (value > 255) {
            return false;
        }
        *ip = *ip << 8U | value;
        text += length + 1;
    }
    return true;
}

// Resolvers take a last label such as "90" or "0x7f" for a number, and no real name has one.
static bool is_host_name(const char *text) {
    for (;;) {
        const size_t length = strspn(text, NAME_CHARACTERS);
        if (length == 0 || length > LONGEST_LABEL || text[0] == '-') {
            return false;
        }
        if (text[length] == '\0' || strcmp(text + length, ".") == 0) {
            return strspn(text, DIGITS) < length && !text_starts_with(text, "0x");
        }
        if (text[length] != '.') {
            return false;
        }
        text += length + 1;
    }
}

static bool parse_host(const char *host, TypedAddress *typed, Error *error) {
    if (parse_dotted(host, &typed->address.ip)) {
        return ip_is_one_machine(typed->address.ip) ||
               error_set(error, "%s is not the address of one machine", host);
    }
    typed->address.ip = 0;
    if (strlen(host) >= sizeof typed->name || !is_host_name(host)) {
        return error_set(error, "'%.80s' is not an address; " EXAMPLE, host);
    }
    memcpy(typed->name, host, strlen(host) + 1);
    return true;
}

bool address_parse(const char *text, uint16_t default_port, TypedAddress *typed, Error *error) {
    *typed = (TypedAddress){.address.port = default_port};
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]) != NULL) {
        length--;
    }
    char host[HOST_NAME_SIZE + sizeof ":65535"];
    if (length == 0 || length >= sizeof host) {
        return error_set(error, "the address is %s; " EXAMPLE, length == 0 ? "empty" : "too long");
    }
    memcpy(host, text, length);
    host[length] = '\0';
    char *colon = strchr(host, ':');
    if (colon != NULL) {
        if (strchr(colon + 1, ':') != NULL) {
            return error_set(error, "'%.80s' has more than one colon, and IPv6 is not supported",
                             host);
        }
        *colon = '\0';
        uint64_t port = 0;
        if (!text_to_u64(colon + 1, &port) || port == 0 || port > UINT16_MAX) {
            return error_set(error, "'%.80s' is not a port; it should be from 1 to 65535",
                             colon + 1);
        }
        typed->address.port = (uint16_t)port;
    }
    return parse_host(host, typed, error);
}
