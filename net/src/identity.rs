//! A profile's key and self-signed certificate, and the fingerprint that others know it by.

use std::{fmt, str::FromStr, sync::Arc};

use ring::digest;
use rustls::{
    pki_types::{CertificateDer, PrivatePkcs8KeyDer},
    sign::CertifiedKey,
};
use serde::{Deserialize, Serialize};

use crate::{frame, tls};

/// The SHA-256 of a certificate. Seats belong to fingerprints, never to names or addresses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Fingerprint(pub [u8; 32]);

impl Fingerprint {
    pub(crate) fn of(certificate: &[u8]) -> Self {
        let mut bytes = [0; 32];
        bytes.copy_from_slice(digest::digest(&digest::SHA256, certificate).as_ref());
        Self(bytes)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(&self.0[..4]))
    }
}

impl FromStr for Fingerprint {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text).map(Self)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum IdentityError {
    #[error("a key could not be made: {0}")]
    Generate(#[from] rcgen::Error),
    #[error("the key or its certificate is damaged")]
    Damaged,
}

/// The certificate is stored with its key, because issuing it again may give other bytes.
#[derive(Serialize, Deserialize)]
struct Stored {
    certificate: Vec<u8>,
    key: Vec<u8>,
}

/// A private key with its certificate.
#[derive(Clone)]
pub struct Identity {
    pub(crate) signer: Arc<CertifiedKey>,
    fingerprint: Fingerprint,
    bytes: Vec<u8>,
}

impl Identity {
    pub fn generate() -> Result<Self, IdentityError> {
        let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ED25519)?;
        let certificate = rcgen::CertificateParams::new([tls::SERVER_NAME.to_owned()])?.self_signed(&key)?;
        let stored = Stored { certificate: certificate.der().to_vec(), key: key.serialize_der() };
        Self::from_bytes(&frame::encode(&stored))
    }

    /// Reads what [`Self::as_bytes`] gave, and checks that the key is the certificate's.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, IdentityError> {
        let stored: Stored = frame::decode(bytes).map_err(|_| IdentityError::Damaged)?;
        let fingerprint = Fingerprint::of(&stored.certificate);
        let chain = vec![CertificateDer::from(stored.certificate)];
        let signer =
            CertifiedKey::from_der(chain, PrivatePkcs8KeyDer::from(stored.key).into(), &tls::provider())
                .map_err(|_| IdentityError::Damaged)?;
        Ok(Self { signer: Arc::new(signer), fingerprint, bytes: bytes.to_vec() })
    }

    /// The stored form. It holds the private key.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// Shows `victim`'s certificate without having its key.
    #[cfg(test)]
    pub(crate) fn posing_as(victim: &Self) -> Self {
        let own = Self::generate().unwrap();
        let signer = CertifiedKey::new(victim.signer.cert.clone(), own.signer.key.clone());
        Self { signer: Arc::new(signer), ..victim.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_identity_keeps_its_fingerprint() {
        let identity = Identity::generate().unwrap();
        let read = Identity::from_bytes(identity.as_bytes()).unwrap();
        assert_eq!(read.fingerprint(), identity.fingerprint());
        assert_eq!(identity.fingerprint().to_string().parse(), Ok(identity.fingerprint()));
    }

    #[test]
    fn truncated_identity_is_damaged() {
        let identity = Identity::generate().unwrap();
        for length in 0..identity.as_bytes().len() {
            assert!(Identity::from_bytes(&identity.as_bytes()[..length]).is_err());
        }
    }
}
