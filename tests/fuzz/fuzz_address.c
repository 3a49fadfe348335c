// A typed address is refused with a reason, or reads back from its own text.
//
// Must reach: address_text
#include <stdlib.h>

#include "base/address.h"
#include "base/text.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    text_add_bytes(&text, size > 0 ? (const char *)data : "", size);
    TypedAddress typed;
    TypedAddress again;
    Error error = {0};
    if (!address_parse(text_string(&text), DEFAULT_PORT, &typed, &error)) {
        if (error.message[0] == '\0') {
            abort();
        }
    } else if (typed.name[0] == '\0' &&
               (!address_parse(address_text(typed.address).text, 1, &again, NULL) ||
                !addresses_equal(typed.address, again.address))) {
        abort();
    }
    text_free(&text);
    return 0;
}
