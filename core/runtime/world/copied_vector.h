#pragma once

#include <algorithm>
#include <vector>

namespace waza::runtime {

/// A vector that is assigned over and over, as a world's are in a search. Most of those are empty,
/// or have one element, or keep their size, and then cost next to nothing beside their bytes.
template <class T> class CopiedVector : public std::vector<T> {
public:
    CopiedVector() = default;
    CopiedVector(const CopiedVector& other) = default;
    CopiedVector(CopiedVector&& other) = default;
    CopiedVector& operator=(CopiedVector&& other) = default;
    ~CopiedVector() = default;

    [[gnu::always_inline]] CopiedVector& operator=(const CopiedVector& other) {
        if (other.empty()) {
            this->clear();
        } else if (this->size() != other.size()) {
            std::vector<T>::operator=(other);
        } else if (other.size() == 1) {
            this->front() = other.front();
        } else if (this != &other) {
            std::copy(other.begin(), other.end(), this->begin());
        }
        return *this;
    }
};

} // namespace waza::runtime
