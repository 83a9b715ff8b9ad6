//! TLS 1.3 between self-signed peers. There is no authority: a certificate is trusted for its
//! fingerprint, and the handshake signature proves that the peer holds its key.

use std::sync::Arc;

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use rustls::{
    CertificateError, DigitallySignedStruct, DistinguishedName, Error, NamedGroup, PeerIncompatible,
    SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{CryptoProvider, WebPkiSupportedAlgorithms, verify_tls13_signature},
    pki_types::{CertificateDer, ServerName, UnixTime},
    server::danger::{ClientCertVerified, ClientCertVerifier},
    sign::SingleCertAndKey,
};

use crate::{Fingerprint, Identity};

pub(crate) const SERVER_NAME: &str = "parlor";

/// The same for every version: a mismatch here is a bare TLS error, so the hello explains it.
const ALPN: &[u8] = b"parlor";

const SUITES: &str = "ring has TLS 1.3 and QUIC's initial cipher suite";

// Deprecated for lacking post-quantum key exchange; the alternative needs more than a C compiler.
#[allow(deprecated)]
pub(crate) fn provider() -> Arc<CryptoProvider> {
    let mut provider = rustls::crypto::ring::default_provider();
    // The caller's first group is the one that is used. By default that is P-384, which would be most
    // of what a newcomer costs a host.
    provider.kx_groups.sort_by_key(|group| group.name() != NamedGroup::X25519);
    Arc::new(provider)
}

pub(crate) fn server(identity: &Identity) -> Arc<QuicServerConfig> {
    let mut config = rustls::ServerConfig::builder_with_provider(provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .expect(SUITES)
        .with_client_cert_verifier(Verifier::new(None))
        .with_cert_resolver(Arc::new(SingleCertAndKey::from(identity.signer.clone())));
    config.alpn_protocols = vec![ALPN.to_vec()];
    // A resumed session would skip the proof of identity.
    config.send_tls13_tickets = 0;
    Arc::new(config.try_into().expect(SUITES))
}

pub(crate) fn client(identity: &Identity, pin: Option<Fingerprint>) -> Arc<QuicClientConfig> {
    let mut config = rustls::ClientConfig::builder_with_provider(provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .expect(SUITES)
        .dangerous()
        .with_custom_certificate_verifier(Verifier::new(pin))
        .with_client_cert_resolver(Arc::new(SingleCertAndKey::from(identity.signer.clone())));
    config.alpn_protocols = vec![ALPN.to_vec()];
    Arc::new(config.try_into().expect(SUITES))
}

/// Accepts the pinned certificate, or any one when nothing is pinned. Always checks the signature.
#[derive(Debug)]
struct Verifier {
    pin: Option<Fingerprint>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    fn new(pin: Option<Fingerprint>) -> Arc<Self> {
        Arc::new(Self { pin, algorithms: provider().signature_verification_algorithms })
    }

    fn check(&self, certificate: &CertificateDer<'_>) -> Result<(), Error> {
        match self.pin {
            Some(pin) if pin != Fingerprint::of(certificate) => {
                Err(CertificateError::ApplicationVerificationFailure.into())
            }
            _ => Ok(()),
        }
    }
}

/// The methods that rustls's two verifier traits have in common.
macro_rules! signature_checks {
    () => {
        fn verify_tls12_signature(
            &self,
            _: &[u8],
            _: &CertificateDer<'_>,
            _: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            Err(PeerIncompatible::Tls13RequiredForQuic.into())
        }

        fn verify_tls13_signature(
            &self,
            message: &[u8],
            certificate: &CertificateDer<'_>,
            signature: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            verify_tls13_signature(message, certificate, signature, &self.algorithms)
        }

        fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
            self.algorithms.supported_schemes()
        }
    };
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        self.check(certificate).map(|()| ServerCertVerified::assertion())
    }

    signature_checks!();
}

impl ClientCertVerifier for Verifier {
    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }

    fn verify_client_cert(
        &self,
        certificate: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: UnixTime,
    ) -> Result<ClientCertVerified, Error> {
        self.check(certificate).map(|()| ClientCertVerified::assertion())
    }

    signature_checks!();
}
