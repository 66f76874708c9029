// An Ethereum account for viem that signs with fieldcurve. Install viem first.
import { secp256k1 } from 'fieldcurve/curves/secp256k1';
import { hashMessage, hashTypedData, hexToBytes, keccak256, parseSignature, serializeTransaction, toHex } from 'viem';
import { privateKeyToAccount, publicKeyToAddress, toAccount } from 'viem/accounts';

const ETHEREUM = { format: 'ethereum', prehash: false };
const addressOf = (uncompressed) => publicKeyToAddress(toHex(uncompressed));

function accountOf(secretKey) {
  const sign = (hash) => toHex(secp256k1.sign(hexToBytes(hash), secretKey, ETHEREUM));
  return toAccount({
    address: addressOf(secp256k1.getPublicKey(secretKey, false)),
    signMessage: async ({ message }) => sign(hashMessage(message)),
    signTypedData: async (data) => sign(hashTypedData(data)),
    async signTransaction(transaction, { serializer = serializeTransaction } = {}) {
      // A blob transaction is signed without its sidecars.
      const hash = keccak256(await serializer({ ...transaction, sidecars: undefined }));
      return serializer(transaction, parseSignature(sign(hash)));
    },
  });
}

const { secretKey } = secp256k1.keygen();
const account = accountOf(secretKey);

const signature = hexToBytes(await account.signMessage({ message: 'hello' }));
const signer = secp256k1.recoverPublicKey(signature, hashMessage('hello', 'bytes'), { ...ETHEREUM, compressed: false });
console.log('signer found:', addressOf(signer) === account.address); // → signer found: true

const payment = { chainId: 1, to: account.address, value: 1n, gas: 21_000n, maxFeePerGas: 10n ** 10n };
const theirs = await privateKeyToAccount(toHex(secretKey)).signTransaction(payment);
console.log('as viem signs:', (await account.signTransaction(payment)) === theirs); // → as viem signs: true
