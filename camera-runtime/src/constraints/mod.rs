//! Constraints limit where a camera may be.
