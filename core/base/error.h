#pragma once

#include <new>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

#include "core/base/text.h"

namespace edgewise {

/// A failure to report to the user. The message says what failed and where, and the remedy says
/// what to do next.
class Error : public std::runtime_error {
public:
    explicit Error(Translatable message, Translatable remedy = {})
        : std::runtime_error(message), message_(std::move(message)), remedy_(std::move(remedy)) {}

    const Translatable& message() const { return message_; }
    const Translatable& remedy() const { return remedy_; }

private:
    Translatable message_;
    Translatable remedy_;
};

/// A file, flag or setting that the user gave is at fault.
class InputError : public Error {
public:
    using Error::Error;
};

/// The user asked for the work to stop.
class Cancelled : public Error {
public:
    Cancelled() : Error(tr("Cancelled.")) {}
};

/// Neither memory nor the disk has room. An allocator may throw nothing but std::bad_alloc.
struct OutOfRoom : std::bad_alloc {
    explicit OutOfRoom(Translatable text) : message(std::move(text)) {}
    Translatable message;
};

/// One line for the user: the message, then the remedy if there is one.
Translatable describe(const std::exception& error);

/// The operating system's description of the current errno.
std::string system_reason();

Error cannot_start_threads(std::int64_t count, const std::system_error& error);

/// Converts an integer, refusing one that does not fit. `what` names it in the error.
template <std::integral Narrow>
Narrow narrow(std::integral auto value, std::string_view what) {
    if (!std::in_range<Narrow>(value)) {
        throw InputError(
            tr("%1 is %2, which does not fit in %3 bits.", what, value, 8 * sizeof(Narrow)));
    }
    return static_cast<Narrow>(value);
}

}  // namespace edgewise
