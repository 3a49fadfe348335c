// Any text gives an invite that reads back from its own code, a reason, or nothing. And any invite
// is found again at the start of any text.
//
// Must reach: invite_code address_parse
#include <stdlib.h>

#include "base/text.h"
#include "fuzz/fuzz.h"
#include "net/invite.h"

static void require_found(const Invite *invite, const char *after) {
    Text text = {0};
    text_add(&text, invite_code(invite).text);
    text_add(&text, " ");
    text_add(&text, after);
    Invite again;
    if (invite_find(text_string(&text), &again, NULL) != INVITE_FOUND ||
        !addresses_equal(again.address, invite->address) || again.room != invite->room ||
        again.secret.bits != invite->secret.bits) {
        abort();
    }
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    text_add_bytes(&text, size > 0 ? (const char *)data : "", size);
    Invite invite;
    Error error = {0};
    const InviteSearch search = invite_find(text_string(&text), &invite, &error);
    if ((search == INVITE_MISTYPED) != (error.message[0] != '\0')) {
        abort();
    }
    if (search == INVITE_FOUND) {
        require_found(&invite, "");
    }
    ByteReader reader = reader_over(data, size);
    invite.address.ip = read_u32(&reader);
    invite.address.port = read_u16(&reader);
    invite.room = read_u16(&reader) & MAX_INVITE_ROOM;
    invite.secret.bits = read_u64(&reader) >> (64U - INVITE_SECRET_BITS);
    if (ip_is_one_machine(invite.address.ip) && invite.address.port != 0) {
        require_found(&invite, text_string(&text));
    }
    text_free(&text);
    return 0;
}
