#include "core/import/inflate.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

// RFC 1950 and 1951. It is here so that the core needs no library that a game would have to add.
namespace waza::imports {
namespace {

constexpr unsigned longestCode = 15;

/// A canonical Huffman code.
struct Code {
    explicit Code(std::span<const unsigned> lengths) {
        for (const unsigned length : lengths) {
            ++counts[length];
        }
        std::array<unsigned, longestCode + 2> next{};
        for (unsigned length = 1; length <= longestCode; ++length) {
            next[length + 1] = next[length] + counts[length];
        }
        symbols.resize(next.back());
        for (unsigned symbol = 0; symbol < lengths.size(); ++symbol) {
            if (lengths[symbol] != 0) {
                symbols[next[lengths[symbol]]++] = symbol;
            }
        }
    }

    std::array<unsigned, longestCode + 1> counts{};
    std::vector<unsigned> symbols;
};

class Inflater {
public:
    Inflater(std::string_view stream, std::size_t size) : in_(stream), size_(size) {}

    std::optional<std::string> run() {
        constexpr unsigned deflateMethod = 8;
        isBroken_ = (bits(16) & 0x0FU) != deflateMethod;
        for (bool isLast = false; !isLast && wantsMore();) {
            isLast = bits(1) == 1;
            const unsigned type = bits(2);
            if (type == 0) {
                copyStored();
            } else if (type == 1) {
                readFixed();
            } else if (type == 2) {
                readDynamic();
            } else {
                isBroken_ = true;
            }
        }
        if (isBroken_ || out_.size() < size_) {
            return std::nullopt;
        }
        out_.resize(size_);
        return std::move(out_);
    }

private:
    bool wantsMore() const { return !isBroken_ && out_.size() < size_; }

    unsigned bits(unsigned count) {
        unsigned value = 0;
        for (unsigned i = 0; i < count; ++i, ++bit_) {
            if (bit_ / 8 >= in_.size()) {
                isBroken_ = true;
                return 0;
            }
            value |= ((static_cast<unsigned char>(in_[bit_ / 8]) >> (bit_ % 8)) & 1U) << i;
        }
        return value;
    }

    unsigned symbol(const Code& code) {
        unsigned rank = 0; // Among the codes of this length.
        unsigned shorter = 0;
        for (unsigned length = 1; length <= longestCode; ++length) {
            rank = 2 * rank + bits(1);
            if (rank < code.counts[length]) {
                return code.symbols[shorter + rank];
            }
            rank -= code.counts[length];
            shorter += code.counts[length];
        }
        isBroken_ = true;
        return 0;
    }

    void copyStored() {
        bits(static_cast<unsigned>((8 - bit_ % 8) % 8));
        const unsigned length = bits(16);
        if ((bits(16) ^ length) != 0xFFFFU) {
            isBroken_ = true;
        }
        for (unsigned i = 0; i < length && wantsMore(); ++i) {
            out_ += static_cast<char>(bits(8));
        }
    }

    void readFixed() {
        static const Code literals = [] {
            std::vector<unsigned> lengths(288, 8);
            std::fill(lengths.begin() + 144, lengths.begin() + 256, 9);
            std::fill(lengths.begin() + 256, lengths.begin() + 280, 7);
            return Code(lengths);
        }();
        static const Code distances(std::vector<unsigned>(30, 5));
        readCoded(literals, distances);
    }

    void readDynamic() {
        constexpr std::array<unsigned, 19> order{16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                 11, 4,  12, 3, 13, 2, 14, 1, 15};
        const unsigned literals = bits(5) + 257;
        const unsigned total = literals + bits(5) + 1;
        const unsigned given = bits(4) + 4;
        std::vector<unsigned> lengths(order.size());
        for (unsigned i = 0; i < given; ++i) {
            lengths[order[i]] = bits(3);
        }
        const Code lengthCode(lengths);
        lengths.clear();
        while (lengths.size() < total && !isBroken_) {
            const unsigned next = symbol(lengthCode);
            if (next < 16) {
                lengths.push_back(next);
            } else if (next == 16) {
                const unsigned previous = lengths.empty() ? 0 : lengths.back();
                lengths.insert(lengths.end(), 3 + bits(2), previous);
            } else {
                lengths.insert(lengths.end(), next == 17 ? 3 + bits(3) : 11 + bits(7), 0U);
            }
        }
        lengths.resize(total);
        readCoded(Code(std::span(lengths).first(literals)),
                  Code(std::span(lengths).subspan(literals)));
    }

    /// Lengths and distances come in groups of `group` codes, each twice as coarse as the last.
    unsigned graded(unsigned code, unsigned group) {
        if (code < 2 * group) {
            return code;
        }
        const unsigned extra = code / group - 1;
        return ((group + code % group) << extra) + bits(extra);
    }

    void readCoded(const Code& literals, const Code& distances) {
        constexpr unsigned endOfBlock = 256;
        constexpr unsigned longestMatch = 285;
        while (wantsMore()) {
            const unsigned next = symbol(literals);
            if (next == endOfBlock) {
                return;
            }
            if (next < endOfBlock) {
                out_ += static_cast<char>(next);
                continue;
            }
            const unsigned length = next == longestMatch ? 258 : 3 + graded(next - 257, 4);
            const std::size_t distance = 1 + graded(symbol(distances), 2);
            isBroken_ = isBroken_ || next > longestMatch || distance > out_.size();
            for (unsigned i = 0; i < length && !isBroken_; ++i) {
                out_ += out_[out_.size() - distance];
            }
        }
    }

    std::string_view in_;
    std::size_t size_;
    std::size_t bit_ = 0;
    std::string out_;
    bool isBroken_ = false;
};

} // namespace

std::optional<std::string> inflate(std::string_view stream, std::size_t size) {
    return Inflater(stream, size).run();
}

} // namespace waza::imports
